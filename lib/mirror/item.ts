export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F']
export const MIN_OPTIONS = 2

/** The two languages of a study. The mirror items were written in `native`, and are translated into `pivot`. */
export type Side = 'native' | 'pivot'
export const SIDES: readonly Side[] = ['native', 'pivot']
export type Languages = Record<Side, string>

/** An item in one language. */
export interface ItemText {
  passage?: string
  question: string
  options: string[]
}

export interface Item {
  id: string
  /** The right option's place, from 0. */
  answer: number
  /** Shared by items on one passage, which are resampled together. */
  cluster?: string
  native: ItemText
  /** A reference suite comes with this. A mirror item gains it by translation. */
  pivot?: ItemText
}

/** The pieces that are translated one by one, so that the options keep their number and order. */
export function segmentsOf({ passage, question, options }: ItemText): [part: string, text: string][] {
  const parts = options.map((option, index): [string, string] => [LETTERS[index]!, option])
  parts.unshift(['question', question])
  if (passage !== undefined) parts.unshift(['passage', passage])
  return parts
}

/** The inverse of `segmentsOf`. */
export function fromSegments(shape: ItemText, texts: readonly string[]): ItemText {
  const [question, ...options] = shape.passage === undefined ? texts : texts.slice(1)
  return { ...(shape.passage !== undefined && { passage: texts[0] }), question: question!, options }
}

export function letteredOptions(options: readonly string[]): string {
  return options.map((option, index) => `${LETTERS[index]}. ${option}`).join('\n')
}

/** The item as people read it, with no sign of the right answer. */
export function displayText({ passage, question, options }: ItemText): string {
  return [passage, question, letteredOptions(options)].filter(Boolean).join('\n')
}
