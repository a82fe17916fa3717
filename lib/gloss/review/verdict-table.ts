import { basename } from 'node:path'
import { withBrackets } from '../../base/brackets.ts'
import { InputError } from '../../base/errors.ts'
import { isFolder } from '../../base/files.ts'
import { counted, listed } from '../../base/format.ts'
import { type ExportFile, writeExport } from '../../dataset/export-file.ts'
import type { ExportedTable } from '../../dataset/export.ts'
import { columnsOf } from '../../dataset/parquet-writer.ts'
import { listLinks } from '../../workspace/links.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { openGloss } from '../read.ts'
import { datasetOf, findReview } from './builds.ts'
import { choiceOf } from './consensus.ts'
import { markedLine, type MarkedText } from './marked-line.ts'
import { parseKey, type VerdictRecord } from './records.ts'
import { type ReviewState, stateOf, workspaceOf } from './state.ts'
import { listReviews, type Review } from './store.ts'
import { builtBracket, keyOf, type Verdict } from './verdicts.ts'

type Status = 'counted' | 'disputed' | 'overruled' | 'withdrawn' | 'left out' | 'stranded'

/** The texts are null for a verdict whose dataset was lost under release 0.1, which did not keep them. */
export interface VerdictRow {
  /** Null for the owner's settlement. */
  reviewer: string | null
  verdict: Verdict
  status: Status
  phrase: string | null
  built: string | null
  judged: string | null
  english: string | null
  twi: string | null
  /** The term's key, and the hash of the build that it was judged in. */
  term: string
  dataset_hash: string
  made_at: string
  license: string | null
  attribution: string | null
}

const COLUMNS = columnsOf({
  reviewer: 'string',
  verdict: 'string',
  status: 'string',
  phrase: 'text',
  built: 'text',
  judged: 'text',
  english: 'text',
  twi: 'text',
  term: 'text',
  dataset_hash: 'string',
  made_at: 'text',
  license: 'string',
  attribution: 'string',
})

function bracketed(text: MarkedText): string {
  const [{ length: start }, { length }] = text
  return withBrackets(text.join(''), length > 0 ? [{ start, end: start + length }] : [])
}

function textsOf({
  built,
  original,
}: VerdictRecord): Pick<VerdictRow, 'phrase' | 'built' | 'judged' | 'english' | 'twi'> {
  if (!built || !original) return { phrase: null, built: null, judged: null, english: null, twi: null }
  const before = markedLine(built, original.english, builtBracket(built, original.english))
  const { english, twi } = markedLine(built, original.english, original.twi)
  return {
    phrase: english[1],
    built: before.twi[1] || null,
    judged: twi[1] || null,
    english: bracketed(english),
    twi: bracketed(twi),
  }
}

/** A row for each verdict, with its text and what became of it. */
function verdictRows(workspace: Workspace, state: ReviewState): VerdictRow[] {
  const { review, records, excluded } = state
  const names = new Map(listLinks(workspace, 'reviewer', review.id).map(({ id, name }) => [id, name]))
  const terms = new Map(state.terms.map((term) => [keyOf(term), term]))

  function statusOf({ link, judgement, madeAt }: VerdictRecord): Status {
    if (!judgement) return 'stranded'
    if (link && excluded.has(link)) return 'left out'
    const term = terms.get(keyOf(judgement))
    const standing = link ? term?.opinions.find((opinion) => opinion.link === link) : term?.settlement
    if (standing?.madeAt !== madeAt) return 'withdrawn'
    if (!term!.result) return 'disputed'
    return choiceOf(term!.result) === choiceOf(judgement) ? 'counted' : 'overruled'
  }

  return records.map((record) => {
    const { license = null, attribution = null } =
      review.builds.find(({ hash }) => hash === record.hash) ?? {}
    return {
      reviewer: record.link ? names.get(record.link)! : null,
      verdict: record.value.verdict,
      status: statusOf(record),
      ...textsOf(record),
      term: keyOf(parseKey(review, record.key).location!),
      dataset_hash: record.hash,
      made_at: new Date(record.madeAt).toISOString(),
      license,
      attribution,
    }
  })
}

export async function readVerdictRows(workspace: Workspace, review: Review): Promise<VerdictRow[]> {
  return verdictRows(workspace, await stateOf(workspace, review, await datasetOf(workspace, review)))
}

export function verdictTable(rows: VerdictRow[]): ExportedTable {
  return { columns: COLUMNS, rows }
}

/** `name` is a dataset's folder or, where the dataset is gone, its last name or its review's id. */
async function rowsNamed(name: string, given: Workspace): Promise<VerdictRow[]> {
  if (isFolder(name)) {
    const dataset = await openGloss(name)
    const workspace = await workspaceOf(given, dataset)
    const review = await findReview(workspace, dataset)
    if (review) return verdictRows(workspace, await stateOf(workspace, review, dataset))
  }
  const reviews = listReviews(given)
  const review = reviews.findLast(
    ({ id, builds }) => id === name || builds.some((build) => build.name === basename(name)),
  )
  if (review) return readVerdictRows(given, review)
  const known = reviews.map(({ id, builds }) => `${id} (${builds[0]!.name ?? 'of an unknown dataset'})`)
  throw new InputError(`${given.root} holds no review of ${name}. Its reviews: ${listed(known) || 'none'}.`)
}

export async function exportVerdicts(
  options: ExportFile & { review: string },
  { workspace }: TaskContext,
): Promise<TaskResult<{ path: string; verdicts: number }>> {
  const rows = await rowsNamed(options.review, workspace)
  await writeExport(options, () => verdictTable(rows))
  const summary = `${counted(rows.length, 'verdict')} written to ${options.out}`
  return { summary, data: { path: options.out, verdicts: rows.length } }
}
