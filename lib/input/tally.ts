import { formatCount, listed } from '../base/format.ts'

const MAX_LINES_SHOWN = 5

/** Counts what a read leaves out or changes, with the first lines on which it does. */
export class Tally {
  readonly #found = new Map<string, { count: number; lines: number[] }>()
  readonly #notes: string[]
  readonly #kept: number

  /** Adds to a source's notes, after those that it has now. */
  constructor(notes: string[]) {
    this.#notes = notes
    this.#kept = notes.length
  }

  start(): void {
    this.#found.clear()
  }

  /** `what` heads the note, as in "Empty rows left out". */
  add(what: string, line: number): void {
    const entry = this.#found.get(what) ?? { count: 0, lines: [] }
    if (entry.count++ === 0) this.#found.set(what, entry)
    if (entry.lines.length <= MAX_LINES_SHOWN && entry.lines.at(-1) !== line) entry.lines.push(line)
  }

  finish(): void {
    const notes = [...this.#found].map(([what, { count, lines }]) => {
      const shown = listed(lines.slice(0, MAX_LINES_SHOWN).map(String))
      const where = `${lines.length > 1 ? 'lines' : 'line'} ${shown}${lines.length > MAX_LINES_SHOWN ? ' and later' : ''}`
      return `${what}: ${formatCount(count)}, on ${where}.`
    })
    this.#notes.splice(this.#kept, Infinity, ...notes)
  }
}
