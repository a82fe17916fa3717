import { InputError } from '../../base/errors.ts'
import { MIN_OPTIONS, type ItemText, LETTERS } from '../item.ts'

const MAX_MARKERS = 40
// One past the last letter, so that a seventh option is refused and not joined to the sixth.
const ALPHABET = [...LETTERS, 'G']
const CAPITAL_MARKER = /(?<=^|[\s:;?])\(?([A-G])[.)]/g
const SMALL_MARKER = /(?<=^|[\s:;?])\(?([a-g])[.)]/g
const LINE_BREAK = /\n\s*$/
const PUNCTUATION = /[.,;:?!\n]\s*$/

interface Marker {
  letter: string
  start: number
  end: number
  /** The few characters before it. */
  before: string
}

const unclear = (): InputError =>
  new InputError('it is unclear where the options start. Put each on a line of its own.')

function markersIn(text: string, pattern: RegExp): Marker[] {
  const markers = [...text.matchAll(pattern)].map(({ 0: whole, 1: letter, index }) => ({
    letter: letter!.toUpperCase(),
    start: index,
    end: index + whole.length,
    before: text.slice(Math.max(0, index - 20), index),
  }))
  if (markers.length > MAX_MARKERS) throw unclear()
  return markers
}

/** Every way to pick an A, then a B and so on, as far as any way goes, with some text after each. */
function longestRuns(text: string, markers: readonly Marker[]): Marker[][] {
  const holdsText = (start: number, end?: number): boolean => /\S/.test(text.slice(start, end))
  let runs: Marker[][] = [[]]
  for (const letter of ALPHABET) {
    const candidates = markers.filter((marker) => marker.letter === letter && holdsText(marker.end))
    const longer = runs.flatMap((run) =>
      candidates
        .filter(({ start }) => holdsText(run.at(-1)?.end ?? 0, start))
        .map((marker) => [...run, marker]),
    )
    if (longer.length === 0) break
    runs = longer
  }
  return runs
}

/** "Vitamin A." and "E. coli" look like markers too, so those that start a line are trusted first, then those after punctuation. */
function likeliestRuns(text: string, markers: readonly Marker[]): Marker[][] {
  const runsAfter = (pattern: RegExp): Marker[][] =>
    longestRuns(
      text,
      markers.filter(({ before }) => pattern.test(before)),
    )
  const [onLines, afterPunctuation, anywhere] = [
    runsAfter(LINE_BREAK),
    runsAfter(PUNCTUATION),
    runsAfter(/^/),
  ]
  if (onLines[0]!.length >= MIN_OPTIONS) return onLines
  return afterPunctuation[0]!.length === anywhere[0]!.length ? afterPunctuation : anywhere
}

/** Splits "Question A. one B. two" into its parts. Small letters count only where no capitals do. */
export function splitInlineOptions(text: string): ItemText {
  for (const pattern of [CAPITAL_MARKER, SMALL_MARKER]) {
    const markers = markersIn(text, pattern)
    const [run = [], other] = likeliestRuns(text, markers)
    if (run.length < MIN_OPTIONS) continue
    if (run.length > LETTERS.length) throw new InputError(`it has more than ${LETTERS.length} options.`)
    if (other) throw unclear()
    const last = run.at(-1)!
    if (
      markers.some(
        ({ letter, start, before }) => start > last.end && letter > last.letter && LINE_BREAK.test(before),
      )
    ) {
      throw new InputError(
        `option ${ALPHABET[run.length]} is missing, or does not start a line as the others do.`,
      )
    }
    return {
      question: text.slice(0, run[0]!.start).trim(),
      options: run.map(({ end }, position) => text.slice(end, run[position + 1]?.start).trim()),
    }
  }
  throw new InputError('it has no options, either in columns of their own or in the question as "A. … B. …".')
}
