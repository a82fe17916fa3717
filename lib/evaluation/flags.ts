import type { EvaluationHooks, Flag, Inspection, OutputTexts } from '../workspace/evaluation-hooks.ts'

export const FLAGS: Record<Flag, string> = {
  missing: 'No output',
  unaligned: 'Not aligned',
  copies: 'Copies the source',
  stopsEarly: 'Stops early',
  repeats: 'Repeats itself',
}

export const FLAG_NAMES = Object.keys(FLAGS) as Flag[]

const COMMON_FLAGS: Flag[] = ['missing', 'copies', 'stopsEarly', 'repeats']

/** An output has stopped early if it has under this share of the reference's length, and lacks so many characters. */
const TOO_SHORT = 0.5
const MIN_LACKING = 20

/** Text is new until this many characters in a row have been seen before. */
const WINDOW = 16
/** An output may repeat twice as much as its source or reference, and this many source characters more. */
const REPEAT_SLACK = 150

const HASH_BASE = 0x01000193
const OLDEST_WEIGHT = Number(BigInt.asIntN(32, BigInt(HASH_BASE) ** BigInt(WINDOW)))

let seenSlots = new Uint8Array(0)

/** The length of the longest stretch that holds nothing new. */
function longestRepeat(text: string): number {
  // A rolling hash marks each window. A collision adds a character to a stretch, but cannot make a long one.
  const bits = 36 - Math.clz32(text.length)
  if (seenSlots.length < 2 ** bits) seenSlots = new Uint8Array(2 ** bits)
  const seen = seenSlots.fill(0, 0, 2 ** bits)
  let hash = 0
  let stretch = 0
  let longest = 0
  for (let end = 0; end < text.length; end++) {
    const oldest = end < WINDOW ? 0 : text.charCodeAt(end - WINDOW)
    hash = (Math.imul(hash, HASH_BASE) + text.charCodeAt(end) - Math.imul(oldest, OLDEST_WEIGHT)) | 0
    const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - bits)
    stretch = seen[slot] ? stretch + 1 : 0
    seen[slot] = 1
    longest = Math.max(longest, stretch)
  }
  return longest
}

/** Official documents repeat themselves too, so an output is held against its own source and reference. */
function repeatsItself({ source, reference, output }: OutputTexts): boolean {
  const scale = source && reference ? source.length / reference.length : 1
  if (scale * output.length <= REPEAT_SLACK) return false
  const found = scale * longestRepeat(output)
  if (found <= REPEAT_SLACK) return false
  return found > 2 * Math.max(longestRepeat(source), scale * longestRepeat(reference)) + REPEAT_SLACK
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{M}]+/gu, '')

/** A name or an address is rightly copied, and then the reference has it too. */
function copiesSource({ source, reference, output }: OutputTexts): boolean {
  if (output.trimStart().slice(0, 3).toLowerCase() !== source.trimStart().slice(0, 3).toLowerCase())
    return false
  const letters = lettersOf(source)
  return letters !== '' && lettersOf(output) === letters && lettersOf(reference) !== letters
}

function commonFlags(texts: OutputTexts): Flag[] {
  const { reference, output } = texts
  if (output.trim() === '') return ['missing']
  const flags: Flag[] = []
  if (copiesSource(texts)) flags.push('copies')
  if (output.length < Math.min(TOO_SHORT * reference.length, reference.length - MIN_LACKING))
    flags.push('stopsEarly')
  if (repeatsItself(texts)) flags.push('repeats')
  return flags
}

export function inspect(hooks: EvaluationHooks, texts: OutputTexts): Inspection {
  const flags = commonFlags(texts)
  return hooks.inspect?.(texts, flags) ?? { flags }
}

/** The flags that an output of this kind of dataset can have. */
export function flagsOf({ flags = [] }: EvaluationHooks): Flag[] {
  return FLAG_NAMES.filter((flag) => COMMON_FLAGS.includes(flag) || flags.includes(flag))
}

/** Whether the output can be set beside its source, line by line where a row has lines. */
export const isPairable = (flags: readonly Flag[]): boolean =>
  !flags.includes('missing') && !flags.includes('unaligned')
