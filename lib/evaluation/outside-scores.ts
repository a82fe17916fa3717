import { basename } from 'node:path'
import { InputError } from '../base/errors.ts'
import { stemOf } from '../base/files.ts'
import { counted, listed } from '../base/format.ts'
import { readerOptionsOf, tableFormatOf } from '../input/formats.ts'
import { idOf } from '../input/ids.ts'
import { readLines } from '../input/lines.ts'
import { openTable, type Table } from '../input/read.ts'
import { METRICS } from '../metrics/metrics.ts'
import { checkLineCount, type OutputOptions } from './outputs.ts'
import { rowsById, type TestSet } from './test-set.ts'

/** One metric's scores of one system, made elsewhere. */
export interface OutsideScores {
  system: string
  metric: string
  lowerIsBetter: boolean
  /** By row. */
  scores: Map<number, number>
}

interface ScoreOptions extends OutputOptions {
  lowerIsBetter: readonly string[]
}

type Add = (system: string, metric: string, row: number, value: unknown, where: string) => void

/** Metrics that count errors. */
const PENALTIES = /^(metricx|[hwct]?ter$|[wc]er$|mqm)/i
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i
const UNNAMED = 'score'

/** `GPT-4.comet.txt` holds the metric `comet` of the system `GPT-4`. */
function namesIn(path: string, systems: readonly string[]): { system?: string; metric: string } {
  const name = tableFormatOf(path) ? stemOf(path) : basename(path).replace(/(\.txt)?(\.gz)?$/i, '')
  const padded = `.${name}.`.replace(/[-_ ]/g, '.')
  const placeOf = (system: string): number => padded.indexOf(`.${system}.`.replace(/[-_ ]/g, '.'))
  const [system] = systems.filter((own) => placeOf(own) >= 0).sort((one, other) => other.length - one.length)
  if (system === undefined) return { system: systems.length === 1 ? systems[0] : undefined, metric: name }
  const rest = name.slice(0, placeOf(system)) + name.slice(placeOf(system) + system.length + 1)
  return { system, metric: rest.replace(/[-_. ]+$/, '') || UNNAMED }
}

function refuseUnnamed(path: string, systems: readonly string[]): never {
  throw new InputError(
    `${path} does not say which system it scores. Name it like ${systems[0]}.comet.txt, or give a table with the columns system, id and score. The systems are: ${listed(systems)}.`,
  )
}

async function readNumbers(
  path: string,
  set: TestSet,
  systems: readonly string[],
  options: ScoreOptions,
  add: Add,
): Promise<void> {
  const { system = refuseUnnamed(path, systems), metric } = namesIn(path, systems)
  const { aligned = [...set.ids.keys()], encoding } = options
  const lines = await readLines(path, { encoding })
  checkLineCount(path, lines.length, set, aligned)
  lines.forEach((text, line) => add(system, metric, aligned[line]!, text, `${path}, line ${line + 1}`))
}

/** Any other column with a number in it is a metric. */
async function numericColumns(table: Table): Promise<string[]> {
  const others = table.columns.filter((column) => column !== 'system' && column !== 'id')
  const wordy = new Set(others)
  for await (const { values } of table.rows()) {
    for (const column of wordy)
      if (/^[-+]?[\d.,]+(e[-+]?\d+)?$/i.test(idOf(values[column]))) wordy.delete(column)
    if (wordy.size === 0) break
  }
  if (wordy.size > 0) console.error(`${table.path}: left out, for holding no number: ${listed([...wordy])}.`)
  return others.filter((column) => !wordy.has(column))
}

/** Without ids, each system's scores are in the order of the rows. */
async function readTable(
  path: string,
  set: TestSet,
  systems: readonly string[],
  options: ScoreOptions,
  add: Add,
): Promise<void> {
  const { aligned = [...set.ids.keys()] } = options
  const table = await openTable(path, { expect: ['system', 'id', UNNAMED], ...readerOptionsOf(options) })
  const named = namesIn(path, systems)
  const columns = await numericColumns(table)
  const hasIds = table.columns.includes('id')
  const counts = new Map<string, number>()
  for await (const entry of table.rows()) {
    const { values } = entry
    const where = table.where(entry)
    const system = table.columns.includes('system')
      ? idOf(values.system)
      : (named.system ?? refuseUnnamed(path, systems))
    if (!systems.includes(system))
      throw new InputError(`${where}: "${system}" is not among the systems: ${listed(systems)}.`)
    const place = counts.get(system) ?? 0
    counts.set(system, place + 1)
    const row = hasIds ? rowsById(set.ids).get(idOf(values.id)) : aligned[place]
    if (row === undefined && hasIds) throw new InputError(`${where} has an unknown id: ${idOf(values.id)}.`)
    if (row === undefined) continue
    for (const column of columns) {
      const score = table.decimalComma ? idOf(values[column]).replace(',', '.') : values[column]
      add(system, column === UNNAMED ? named.metric : column, row, score, `${where}, ${column}`)
    }
  }
  for (const note of table.notes) console.error(note)
  if (columns.length === 0 || counts.size === 0) throw new InputError(`${path} has no scores.`)
  if (!hasIds)
    for (const [system, count] of counts) checkLineCount(`${path}, for ${system},`, count, set, aligned)
}

/** Reads files of scores: tables, or one number a line. */
export async function readOutsideScores(
  paths: readonly string[],
  set: TestSet,
  systems: readonly string[],
  options: ScoreOptions,
): Promise<OutsideScores[]> {
  const found = new Map<string, OutsideScores>()
  const add: Add = (system, metric, row, value, where) => {
    const text = String(value ?? '').trim()
    if (!NUMBER.test(text) || !Number.isFinite(Number(text))) {
      throw new InputError(`${where}: "${text.slice(0, 40)}" is not a number, such as 0.83.`)
    }
    const key = `${system}\0${metric}`
    const lowerIsBetter = PENALTIES.test(metric) || options.lowerIsBetter.includes(metric)
    if (!found.has(key)) found.set(key, { system, metric, lowerIsBetter, scores: new Map() })
    const { scores } = found.get(key)!
    if (scores.has(row))
      throw new InputError(`${where}: ${system} already has a ${metric} for ${set.ids[row]}.`)
    scores.set(row, Number(text))
  }
  for (const path of paths)
    await (tableFormatOf(path) ? readTable : readNumbers)(path, set, systems, options, add)

  const metrics = [...new Set(Array.from(found.values(), ({ metric }) => metric))]
  const taken = metrics.find((metric) =>
    METRICS.some(({ key, label }) => [key, label.toLowerCase()].includes(metric.toLowerCase())),
  )
  if (taken)
    throw new InputError(`"${taken}" is a metric that Hexapla computes. Give your scores another name.`)
  const stray = options.lowerIsBetter.find((metric) => !metrics.includes(metric))
  if (stray) {
    throw new InputError(
      `--lower-is-better: the files have no "${stray}", but ${counted(metrics.length, 'metric')}: ${listed(metrics) || 'none'}.`,
    )
  }
  return [...found.values()]
}
