import { basename, join } from 'node:path'
import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import { seededDraw } from '../base/random.ts'
import { type Location, rowsIn } from '../dataset/manifest.ts'
import { ParquetFile } from '../dataset/parquet-writer.ts'
import { streamRowsAt } from '../dataset/read.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { refuseIfDamaged } from '../dataset/verify.ts'
import { randomId } from '../workspace/links.ts'
import { fingerprintOf } from './fingerprint.ts'
import { Assessment, FLAGS, flagsOf } from './flags.ts'
import { Judge } from './judge.ts'
import { Duplicates, Leaks } from './repeats.ts'
import { type AuditSummary, BINS, RESULT_COLUMNS, resultsFolder, saveAudit } from './results.ts'
import { auditedTexts, type AuditScope, isHeldOut, unitNoun } from './scope.ts'
import { cutRow, keyOf, readUnits } from './units.ts'

/** What is learnt from, at most: so many rows or lines, out of so many stored bytes. */
const SAMPLE = { units: 30_000, bytes: 40_000_000, characters: 4_000_000 }
/** A Map holds little more. */
const MAX_ROWS = 16_000_000

/** A seeded draw of about `wanted` of the items, in their order. */
function* thinned<Item>(items: Iterable<Item>, total: number, wanted: number): Generator<Item> {
  const draw = seededDraw(1)
  for (const item of items) if (total <= wanted || draw(total) < wanted) yield item
}

async function readSample({ dataset, hasLines }: AuditScope, columns: string[]): Promise<string[][]> {
  const { manifest } = dataset
  function* locations(): Generator<Location> {
    for (const [_shard, { rows }] of manifest.shards.entries())
      for (let _row = 0; _row < rows; _row++) yield { _shard, _row }
  }
  const chosen = thinned(locations(), manifest.rows, Math.min(SAMPLE.units, rowsIn(manifest, SAMPLE.bytes)))
  const sample: string[][] = []
  let characters = 0
  for await (const row of streamRowsAt(dataset, [...chosen], { columns })) {
    for (const { texts } of cutRow(row, columns, hasLines)) {
      sample.push(texts)
      characters += texts[0]!.length
    }
  }
  const wanted = Math.min(SAMPLE.units, (sample.length * SAMPLE.characters) / (characters + 1))
  return [...thinned(sample, sample.length, wanted)]
}

/** Checks every row, and stores the results in the workspace, whole or not at all. */
export async function runAudit(
  scope: AuditScope,
  against: string | undefined,
  progress: OnProgress,
): Promise<AuditSummary> {
  const { dataset, hasLines } = scope
  const { shards, rows: total } = dataset.manifest
  if (total > MAX_ROWS) throw new InputError(`An audit takes at most ${formatCount(MAX_ROWS)} rows.`)
  const texts = auditedTexts(dataset)
  const columns = texts.map(({ column }) => column)
  await refuseIfDamaged(dataset, shards)

  const leaks = new Leaks()
  const hasSplits = new Set(shards.map(({ split }) => isHeldOut(split))).size > 1
  if (against) await leaks.addOutside(against, progress)
  if (hasSplits) await leaks.compareSplits(scope, progress)
  const duplicates = hasLines ? undefined : new Duplicates()
  progress({ stage: 'Drawing a sample', done: 0 })
  const judge = new Judge(texts, await readSample(scope, columns), progress)

  const summary: AuditSummary = {
    unit: unitNoun(scope),
    total: 0,
    flagged: 0,
    flags: Object.fromEntries(FLAGS.map((flag) => [flag, 0])) as AuditSummary['flags'],
    histogram: new Array<number>(BINS).fill(0),
    columns,
    openVowels: judge.sides.filter(({ openVowels }) => openVowels).map(({ column }) => column),
    against: against && basename(against),
    skipped: judge.skipped,
    file: `${randomId()}.parquet`,
  }
  if (!duplicates) summary.skipped.push('Duplicate: documents repeat their lines by nature.')
  if (!hasSplits && !against)
    summary.skipped.push(
      'Leaked: this needs a training and a held-out split, or another set to compare with.',
    )

  await writeWholeFile(join(resultsFolder(scope), summary.file), async (path) => {
    const file = new ParquetFile(path, RESULT_COLUMNS)
    let done = 0
    for await (const { units, rows } of readUnits(scope)) {
      const batch = units.map(({ texts }) => ({
        texts,
        fingerprints: texts.map(fingerprintOf),
        assessment: new Assessment(),
      }))
      judge.assess(batch)
      units.forEach((unit, index) => {
        const { fingerprints, assessment } = batch[index]!
        duplicates?.check(unit, fingerprints, assessment)
        leaks.check(unit, fingerprints, columns, assessment)
        const flags = flagsOf(assessment.findings)
        const suspicion = Number(assessment.suspicion.toFixed(6))
        const findings = flags.length > 0 ? JSON.stringify(assessment.findings) : ''
        const { id, line, _shard, _row } = unit
        file.append({ id, line, key: keyOf(unit), suspicion, flags: flags.join(' '), findings, _shard, _row })
        summary.total++
        summary.histogram[Math.min(BINS - 1, Math.floor(suspicion * BINS))]!++
        if (flags.length > 0) summary.flagged++
        for (const flag of flags) summary.flags[flag]++
      })
      progress({ stage: 'Checking', done: (done += rows), total })
    }
    file.close()
  })
  await saveAudit(scope, summary)
  return summary
}
