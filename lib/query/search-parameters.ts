import { InputError } from '../base/errors.ts'
import { formatCount, listed } from '../base/format.ts'
import { type Matching, MATCHINGS, searchPattern } from '../base/search-pattern.ts'

export const MAX_SEARCH_LENGTH = 1000
export const SEARCH_PARAMETERS = ['q', 'in', 'matching']

export interface Search {
  text: string
  matching: Matching
  /** Without one, all the text is searched. */
  column?: string
}

/** Reads `q=WORDS&in=COLUMN&matching=exact`. Undefined if there are no words. */
export function parseSearch(parameters: URLSearchParams): Search | undefined {
  const [text, named] = [parameters.get('q') ?? '', parameters.get('matching') || 'loose']
  const matching = MATCHINGS.find((known) => known === named)
  if (!matching) throw new InputError(`"${named}" is no way of matching. Choose from: ${listed(MATCHINGS)}.`)
  if (text === '') return undefined
  if (text.length > MAX_SEARCH_LENGTH)
    throw new InputError(`A search takes at most ${formatCount(MAX_SEARCH_LENGTH)} characters.`)
  if (!searchPattern(text, matching))
    throw new InputError('Only an exact search can find spaces or Arabic vowel marks on their own.')
  return { text, matching, column: parameters.get('in') || undefined }
}

/** The query string that `parseSearch` reads back. */
export function formatSearch({ text, matching, column }: Search): string {
  const parameters = new URLSearchParams({ q: text })
  if (column) parameters.set('in', column)
  if (matching !== 'loose') parameters.set('matching', matching)
  return parameters.toString()
}
