import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { Checksum } from '../base/checksum.ts'
import type { Location } from '../dataset/manifest.ts'
import { type Column, columnsOf } from '../dataset/parquet-writer.ts'
import { readStored } from '../dataset/read.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import type { AuditFlag, Finding } from './flags.ts'
import { auditedTexts, type AuditScope } from './scope.ts'

/** Raise it when the files of an earlier audit can no longer be read. */
const FORMAT = 1

export const BINS = 20

export interface AuditSummary {
  /** What was judged: rows, or lines. */
  unit: string
  total: number
  flagged: number
  flags: Record<AuditFlag, number>
  /** How many have a suspicion in each twentieth of the scale. */
  histogram: number[]
  columns: string[]
  /** The columns that are written with ɛ and ɔ. */
  openVowels: string[]
  /** The name of the outside set. */
  against?: string
  /** The checks that could not be made, each with the reason. */
  skipped: string[]
  /** The file of results, beside the summary's. */
  file: string
}

/** One unit in the file of results, which is in the dataset's order. */
export interface AuditResult extends Location {
  id: string
  line: number
  key: string
  suspicion: number
  /** Joined by spaces. */
  flags: string
  /** As JSON, or empty. */
  findings: string
}

export const RESULT_COLUMNS: Column[] = columnsOf({
  id: 'string',
  line: 'int32',
  key: 'text',
  suspicion: 'double',
  flags: 'string',
  findings: 'string',
  _shard: 'int32',
  _row: 'int32',
})

export const findingsOf = ({ findings }: Pick<AuditResult, 'findings'>): Finding[] =>
  findings ? JSON.parse(findings) : []

/** By content, so that an audit follows its dataset through a rename and never describes another build. */
export function resultsFolder({ workspace, dataset }: AuditScope): string {
  const subject = JSON.stringify([
    FORMAT,
    dataset.manifest.hash,
    dataset.manifest.kind,
    auditedTexts(dataset),
  ])
  return join(workspace.cache, 'audits', new Checksum().update(subject).hex())
}

const summaryPath = (scope: AuditScope): string => join(resultsFolder(scope), 'summary.json')

export function findAudit(scope: AuditScope): AuditSummary | undefined {
  if (!existsSync(summaryPath(scope))) return undefined
  const summary: AuditSummary = JSON.parse(readFileSync(summaryPath(scope), 'utf8'))
  return existsSync(join(resultsFolder(scope), summary.file)) ? summary : undefined
}

/** Makes a finished file of results the dataset's audit. Until then, the earlier audit stands. */
export async function saveAudit(scope: AuditScope, summary: AuditSummary): Promise<void> {
  await writeWholeFile(summaryPath(scope), async (path) => writeFileSync(path, JSON.stringify(summary)))
  for (const file of readdirSync(resultsFolder(scope)))
    if (file.endsWith('.parquet') && file !== summary.file)
      rmSync(join(resultsFolder(scope), file), { force: true })
}

export function readResults(scope: AuditScope, { file }: AuditSummary): AsyncGenerator<AuditResult> {
  return readStored<AuditResult>(
    scope.dataset,
    relative(scope.dataset.folder, join(resultsFolder(scope), file)),
  )
}
