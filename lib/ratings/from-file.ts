import { describeFile } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import { type ReaderOptions, readerOptionsOf } from '../input/formats.ts'
import { openTable } from '../input/read.ts'
import type { Level } from '../metrics/agreement.ts'
import { APPRAISE_WIDTH, isAppraise, readAppraise } from './files/appraise.ts'
import { GOOGLE_COLUMNS, isGoogleMqm, readGoogleMqm } from './files/google-mqm.ts'
import type { ScoreFile } from './files/score-file.ts'
import { type ColumnNames, readScoreTable, ROLES } from './files/score-table.ts'
import { buildReport, type RatingsReport } from './report.ts'
import { scaleOf } from './scales.ts'
import type { Basis } from './signature.ts'

const MAX_ORDINAL = 10

export interface FileOptions extends ReaderOptions, ColumnNames {
  level?: Level
  lowerIsBetter?: boolean
}

async function readScores(path: string, options: FileOptions): Promise<ScoreFile> {
  const reader = readerOptionsOf(options)
  const names = ROLES.map((role) => options[`${role}Column`] ?? role)
  const expect = [...new Set([...names, 'signature', 'line', ...GOOGLE_COLUMNS])]
  let table = await openTable(path, { ...reader, expect, presumeData: true })
  const isScored = table.columns.includes(options.scoreColumn ?? 'score')
  let read = (): Promise<ScoreFile> => readScoreTable(table, options, options.level === 'nominal')
  if (!isScored && isGoogleMqm(table)) read = () => readGoogleMqm(table)
  else if (!isScored && !options.scoreColumn && table.columns.length === APPRAISE_WIDTH) {
    const headless = await openTable(path, {
      headerRow: 0,
      ...(reader.encoding && { encoding: reader.encoding }),
    })
    if (await isAppraise(headless)) [table, read] = [headless, () => readAppraise(headless)]
  }
  const file = await read()
  return { ...file, notes: [...table.notes, ...file.notes] }
}

async function basisOfFile(path: string, { scores, scale }: ScoreFile): Promise<Basis> {
  const isShort = scores.every(({ score }) => Number.isInteger(score) && Math.abs(score) <= MAX_ORDINAL)
  return {
    hash: (await describeFile(path)).xxh3,
    seed: 42,
    size: new Set(scores.map(({ item }) => item)).size,
    scale: scale?.scale,
    level: scale ? scaleOf(scale).level : isShort ? 'ordinal' : 'interval',
  }
}

/** Reports on an export, on Google's MQM or Appraise's layout, or on any table of scores. */
export async function reportOfFile(
  path: string,
  options: FileOptions = {},
): Promise<RatingsReport & { notes: string[] }> {
  const file = await readScores(path, options)
  const { scores, unscored, signed, notes, leftOut = [] } = file
  const basis = {
    ...(signed ?? (await basisOfFile(path, file))),
    ...(options.level && { level: options.level }),
  }
  const scale = file.scale && scaleOf(file.scale)
  if (options.lowerIsBetter && scale && !scale.penalty)
    throw new InputError(`${path} is on the scale "${scale.label}", where lower is not better.`)
  const penalty = scale?.penalty ?? (options.lowerIsBetter ? 'Penalty' : undefined)
  return { ...buildReport(scores, unscored, basis, scale, penalty), leftOut, notes }
}
