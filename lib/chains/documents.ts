import { InputError } from '../base/errors.ts'
import type { Run } from './scan.ts'

/** Lines of the corpus, from `start` up to but not including `end`, counted from 0. */
export interface LineRange {
  start: number
  end: number
}

export interface CorpusDocument {
  /** As the ids file spells it. */
  name: string
  symbol: string
  /** Empty in a corpus whose ids have no year and body. So is the domain, unless they state it. */
  year: string
  domain: string
  spans: LineRange[]
  words: number
}

export const UN_BODIES: ReadonlyMap<string, string> = new Map([
  ['A', 'General Assembly'],
  ['S', 'Security Council'],
  ['E', 'Economic and Social Council'],
  ['ST', 'Secretariat'],
  ['HRC', 'Human Rights Council'],
  ['DP', 'UNDP'],
  ['UNEP', 'UNEP'],
  ['TD', 'UNCTAD'],
])

const YEAR_AND_BODY = /^\d{4}\/[^/]/

/** `2015/a/hrc/28/l_3` has the symbol `A/HRC/28/L_3`. */
export function symbolOf(name: string): string {
  return name.slice(5).toUpperCase()
}

function topicOf(name: string): Pick<CorpusDocument, 'symbol' | 'year' | 'domain'> {
  const symbol = symbolOf(name)
  const code = /^A\/HRC(\/|$)/.test(symbol) ? 'HRC' : symbol.split(/[/_]/, 1)[0]!
  return { symbol, year: name.slice(0, 4), domain: UN_BODIES.get(code) ?? code }
}

/** Gathers each document's lines, wherever they lie. Documents come in order of first appearance. */
export function gatherDocuments(
  idsPath: string,
  runs: readonly Run[],
  lineWords: Uint32Array,
): CorpusDocument[] {
  const undated = runs.filter(({ name }) => !YEAR_AND_BODY.test(name))
  const dated = undated.length <= runs.length / 2
  if (dated && undated[0]) {
    const { name, start } = undated[0]
    throw new InputError(
      `${idsPath}, line ${start + 1}: "${name.slice(0, 80)}" lacks the year and body that the other ids have, as in 2015/a/69/767.`,
    )
  }
  const documents = new Map<string, CorpusDocument>()
  for (const [index, { name, start, domain: given = '' }] of runs.entries()) {
    const end = runs[index + 1]?.start ?? lineWords.length
    let document = documents.get(name)
    if (document) document.spans.push({ start, end })
    else {
      const { symbol, year, domain } = dated ? topicOf(name) : { symbol: name, year: '', domain: given }
      documents.set(name, (document = { name, symbol, year, domain, spans: [{ start, end }], words: 0 }))
    }
    for (let line = start; line < end; line++) document.words += lineWords[line]!
  }
  return [...documents.values()]
}
