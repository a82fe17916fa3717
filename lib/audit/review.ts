import { randomUUID } from 'node:crypto'
import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'
import type { ReportTable } from '../base/report-table.ts'
import { literal } from '../base/sql.ts'
import { readRowsAt } from '../dataset/read.ts'
import { nativeQuery, viewCondition } from '../query/native.ts'
import { receiveAnswers } from '../workspace/answers/store.ts'
import { type Decision, internalLink, readDecisions, type Standing } from './decisions.ts'
import type { Finding } from './flags.ts'
import { drawSample, trustTable } from './human-audit.ts'
import { type ListingRequest, PAGE_SIZE } from './pages.ts'
import { type AuditResult, findingsOf } from './results.ts'
import { auditedTexts, type AuditScope } from './scope.ts'
import { resultsSql } from './stored.ts'
import { cutRow } from './units.ts'

/** Each is stored as an answer of its own, and read back for every page. */
const MAX_SETTLED = 200_000
const ORDERS = { worst: 'suspicion DESC,', best: 'suspicion,', stored: '' }
/** Not the order of the draw, in which the largest stratum would come first. */
const MIXED = 'md5(key),'

export interface ListedUnit extends Pick<AuditResult, 'id' | 'line' | 'key' | 'suspicion'> {
  texts: string[]
  /** A twin that is many lines is only named. */
  findings: (Finding & { twinRow?: { id: string; texts?: string[] } })[]
  decision?: Standing
}

export interface Listing {
  total: number
  units: ListedUnit[]
}

export interface Tally {
  verdicts: Record<NonNullable<Decision['verdict']>, number>
  /** For the human audit. */
  trust?: ReportTable
}

const amongSql = (keys: Iterable<string>): string =>
  `key IN (SELECT unnest(string_split(${literal([...keys].join())}, ',')))`

function keysWhere(decisions: Map<string, Standing>, test: (decision: Standing) => boolean): string[] {
  return [...decisions].flatMap(([key, decision]) => (test(decision) ? key : []))
}

async function selectionSql(
  scope: AuditScope,
  { flag, status, sample, view }: ListingRequest,
  decisions: Map<string, Standing>,
): Promise<string> {
  const conditions = ['true']
  if (sample) conditions.push(amongSql([...(await drawSample(scope)).values()].flat()))
  if (flag) conditions.push(flag === 'any' ? `flags <> ''` : `contains(flags, ${literal(flag)})`)
  if (status === 'open') conditions.push(`NOT ${amongSql(decisions.keys())}`)
  else if (status) conditions.push(amongSql(keysWhere(decisions, ({ verdict }) => verdict === status)))
  if (view && !sample)
    conditions.push(`id IN (SELECT id FROM samples WHERE ${await viewCondition(scope.dataset, view)})`)
  return `FROM ${resultsSql(scope)} WHERE ${conditions.join(' AND ')}`
}

/** A page of rows, with their texts, evidence and decisions. */
export async function listUnits(scope: AuditScope, request: ListingRequest): Promise<Listing> {
  const { dataset, hasLines } = scope
  const decisions = readDecisions(scope)
  const [query, from] = [nativeQuery(dataset), await selectionSql(scope, request, decisions)]
  const order = `${request.sample ? MIXED : ORDERS[request.order]} _shard, _row, line`
  const [[counted], results] = await Promise.all([
    query<{ total: number }>(`SELECT count(*) AS total ${from}`),
    query<AuditResult>(
      `SELECT * ${from} ORDER BY ${order} LIMIT ${PAGE_SIZE} OFFSET ${request.page * PAGE_SIZE}`,
    ),
  ])
  const columns = auditedTexts(dataset).map(({ column }) => column)
  const findings = results.map(findingsOf)
  const twinned = findings.flat().filter(({ twin }) => twin)
  const [rows, twins] = await Promise.all([
    readRowsAt(dataset, results, columns),
    readRowsAt(
      dataset,
      twinned.map(({ twin }) => twin!),
      hasLines ? ['id'] : ['id', ...columns],
    ),
  ])
  function withTwin(finding: Finding): ListedUnit['findings'][number] {
    const row = twins[twinned.indexOf(finding)]
    if (!row) return finding
    const texts = hasLines ? undefined : cutRow(row, columns, false)[0]!.texts
    return { ...finding, twinRow: { id: String(row.id), texts } }
  }
  const units = results.map(({ id, line, key, suspicion }, index) => ({
    id,
    line,
    key,
    suspicion,
    texts: cutRow(rows[index]!, columns, hasLines)[Math.max(0, line - 1)]!.texts,
    findings: findings[index]!.map(withTwin),
    decision: decisions.get(key),
  }))
  return { total: counted!.total, units }
}

export async function tally(scope: AuditScope, withTrust: boolean): Promise<Tally> {
  const decisions = readDecisions(scope)
  const verdicts = { keep: 0, drop: 0, edit: 0 }
  for (const { verdict } of decisions.values()) verdicts[verdict!]++
  return { verdicts, trust: withTrust ? trustTable(await drawSample(scope), decisions) : undefined }
}

/** Decides every undecided row of a view. Without a verdict, it takes back what was decided so. Gives their number. */
export async function settleView(
  scope: AuditScope,
  request: ListingRequest,
  verdict: 'keep' | 'drop' | undefined,
): Promise<number> {
  const decisions = readDecisions(scope)
  const affected = verdict
    ? `NOT ${amongSql(decisions.keys())}`
    : amongSql(keysWhere(decisions, ({ inBulk }) => inBulk))
  const rows = await nativeQuery(scope.dataset)<{ key: string }>(
    `SELECT key ${await selectionSql(scope, request, decisions)} AND ${affected} LIMIT ${verdict ? MAX_SETTLED + 1 : decisions.size}`,
  )
  if (verdict && rows.length > MAX_SETTLED) {
    throw new InputError(
      `At most ${formatCount(MAX_SETTLED)} rows can be settled at once. Narrow the view, or drop by flag when you write the clean copy.`,
    )
  }
  const answers = rows.map(({ key }) => ({ id: randomUUID(), key, value: { verdict }, madeAt: Date.now() }))
  receiveAnswers(scope.workspace, internalLink(scope, 'bulk').id, { answers, since: '' }, (_, value) => value)
  return answers.length
}
