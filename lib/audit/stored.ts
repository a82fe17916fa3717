import { join } from 'node:path'
import { Refusal } from '../base/errors.ts'
import { parquetSql } from '../base/sql.ts'
import { nativeQuery } from '../query/native.ts'
import type { AuditFlag } from './flags.ts'
import { type AuditResult, findAudit, findingsOf, resultsFolder } from './results.ts'
import type { AuditScope } from './scope.ts'
import type { Location } from '../dataset/manifest.ts'

/** The stored results, as a table for SQL. */
export function resultsSql(scope: AuditScope): string {
  const audit = findAudit(scope)
  if (!audit) throw new Refusal(409, 'This dataset has no audit. Its owner can run one, in its Audit tab.')
  return parquetSql([join(resultsFolder(scope), audit.file)])
}

export interface LineMark {
  line: number
  column?: string
  flag: AuditFlag
}

/** What the reader shows beside the lines of one row. Undefined before the first audit. */
export async function lineMarks(
  scope: AuditScope,
  { _shard, _row }: Location,
): Promise<LineMark[] | undefined> {
  if (!findAudit(scope)) return undefined
  const results = await nativeQuery(scope.dataset)<Pick<AuditResult, 'line' | 'findings'>>(
    `SELECT line, findings FROM ${resultsSql(scope)} WHERE _shard = ${_shard} AND _row = ${_row} AND flags <> ''`,
  )
  return results.flatMap((result) =>
    findingsOf(result).flatMap(({ column, flag }) =>
      flag === 'leaked' ? [] : { line: result.line, column, flag },
    ),
  )
}
