import { groupBy } from '../../base/collections.ts'
import { headingOf } from '../../base/format.ts'
import { guardFormula } from '../../base/formulas.ts'
import type { Table } from '../../input/read.ts'
import { isReal, type MqmError } from '../campaign.ts'
import { MQM_SEVERITIES, penaltyOf } from '../mqm.ts'
import { countedJudgements, type Results } from '../results.ts'
import type { HumanScore } from '../scores.ts'
import { cellsOf, lineOf, type ScoreFile } from './score-file.ts'

const NO_ERROR = 'No-error'

export const GOOGLE_COLUMNS = [
  'system',
  'doc',
  'doc_id',
  'seg_id',
  'rater',
  'source',
  'target',
  'category',
  'severity',
  'comment',
]

/** Later releases renamed it. */
const segmentColumn = ({ columns }: Table): string | undefined =>
  ['seg_id', 'globalSegId'].find((name) => columns.includes(name))

export const isGoogleMqm = (table: Table): boolean =>
  segmentColumn(table) !== undefined &&
  ['system', 'rater', 'category', 'severity'].every((name) => table.columns.includes(name))

/** A row is one error, or says that a rater found none. */
export async function readGoogleMqm(table: Table): Promise<ScoreFile> {
  const segment = segmentColumn(table)!
  const scores = new Map<string, Required<Pick<HumanScore, 'errors'>> & Omit<HumanScore, 'score'>>()
  for await (const { cell, fault } of cellsOf(table)) {
    const [system, annotator, document] = [cell('system'), cell('rater'), cell('doc')]
    if (!system || !annotator || !cell(segment)) throw fault(`the system, the rater or ${segment} is empty.`)
    const item = document ? `${document}:${cell(segment)}` : cell(segment)
    const key = [item, system, annotator].join('\0')
    if (!scores.has(key))
      scores.set(key, { item, line: lineOf(cell(segment)), document, system, annotator, errors: [] })
    const typed = cell('severity').toLowerCase()
    if (typed === NO_ERROR.toLowerCase()) continue
    const severity = MQM_SEVERITIES.find((known) => known === typed)
    if (!severity)
      throw fault(`the severity "${cell('severity')}" is none of Major, Minor, Neutral and ${NO_ERROR}.`)
    scores.get(key)!.errors.push({ category: cell('category') || 'Other', severity })
  }
  return {
    scores: Array.from(scores.values(), (given) => ({ ...given, score: penaltyOf(given.errors) })),
    unscored: 0,
    scale: { scale: 'mqm' },
    notes: [
      'Read in Google’s MQM layout. Major errors weigh 5, minor 1, minor punctuation 0.1 and non-translations 25.',
    ],
  }
}

function marked(text: string, error?: MqmError): string {
  if (!error) return text
  const characters = [...text]
  const part = (start: number, end?: number): string => characters.slice(start, end).join('')
  return `${part(0, error.start)}<v>${part(error.start, error.end)}</v>${part(error.end)}`
}

/** The finished answers that count, in Google's layout. It has no quoting, so tabs and line ends become spaces. */
export function googleMqmText(results: Results): string {
  const rows = [...groupBy(results.items.filter(isReal), ({ id }) => id).values()]
    .map(([first]) => first!)
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
  // The lines of chains repeat, and the layout needs a number that does not.
  const hasLines = new Set(rows.map(({ line = 0 }) => line)).add(0).size > rows.length
  const inFile = new Map(rows.map(({ id, line }, index) => [id, hasLines ? line : index + 1]))
  const documents = [...groupBy(rows, ({ id, document = id }) => document).values()]
  const inDocument = new Map(documents.flatMap((own) => own.map(({ id }, index) => [id, index + 1] as const)))
  const lines = countedJudgements(results)
    .filter(({ rating }) => rating.done)
    .flatMap(({ item, annotator, rating: { errors, comment = '' } }) =>
      (errors?.length ? errors : [undefined]).map((error) => [
        item.system ?? 'translation',
        item.document ?? item.id,
        inDocument.get(item.id),
        inFile.get(item.id),
        guardFormula(annotator),
        ...(['source', 'translation'] as const).map((side) =>
          marked(item[side].text, error?.side === side ? error : undefined),
        ),
        error?.category ?? NO_ERROR,
        error ? headingOf(error.severity) : NO_ERROR,
        guardFormula(comment),
      ]),
    )
  return [GOOGLE_COLUMNS, ...lines]
    .map((cells) => `${cells.map((cell) => String(cell).replace(/[\t\r\n]/g, ' ')).join('\t')}\n`)
    .join('')
}
