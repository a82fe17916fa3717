import { basename } from 'node:path'
import type { z } from 'zod'
import { describeFile } from '../../base/checksum.ts'
import { groupBy } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { counted, formatCount, listed } from '../../base/format.ts'
import { signatureOf } from '../../base/version.ts'
import { openTable, requireColumns, type TableOptions } from '../../input/read.ts'
import { DEFAULT_LANGUAGES, ORIGINS, ruleOf } from '../design.ts'
import type { Languages } from '../item.ts'
import { textIn } from '../items/cells.ts'
import type { reportOptions } from './options.ts'
import { analyseModel, type MirrorReport, REPORT_FORMAT } from './analyse.ts'
import { compareModels } from './compare.ts'
import { isPaired, type Observation } from './gap.ts'

const MAX_ROWS = 2_000_000
/** Scores from elsewhere do not say whether they are finished. With more of a suite missing, they are taken not to be. */
const MAX_MISSING = 0.1
const NOT_MEASURED = /^(|-|–|na|n\/a|#n\/a|nan|null|none)$/i

/** A credit is never over 1, so a comma in it can only be a decimal comma. */
function creditIn(text: string): number | undefined {
  if (NOT_MEASURED.test(text)) return undefined
  if (/^(true|false)$/i.test(text)) return Number(/^t/i.test(text))
  return text.endsWith('%')
    ? Number(text.slice(0, -1).replace(',', '.')) / 100
    : Number(text.replace(',', '.'))
}

async function readObservations(
  path: string,
  languages: Languages,
  options: TableOptions,
): Promise<{ rows: (Observation & { model: string })[]; notes: string[] }> {
  const [nativeColumn, pivotColumn] = [`credit_${languages.native}`, `credit_${languages.pivot}`]
  const required = ['model', 'suite', 'item', 'options', pivotColumn, nativeColumn]
  const table = await openTable(path, { ...options, expect: [...required, 'passage'] })
  requireColumns(table, required)
  const rows = new Map<string, Observation & { model: string }>()
  for await (const row of table.rows()) {
    const cell = (column: string): string => textIn(row.values[column])
    const refuse = (problem: string): InputError => new InputError(`${table.where(row)}: ${problem}.`)
    const [model, suite, item] = ['model', 'suite', 'item'].map((column) => {
      if (!cell(column)) throw refuse(`"${column}" is empty`)
      return cell(column)
    }) as [string, string, string]
    const [native, pivot] = [nativeColumn, pivotColumn].map((column) => {
      const credit = creditIn(cell(column))
      if (credit === undefined || (credit >= 0 && credit <= 1)) return credit
      throw refuse(
        `"${column}" must be from 0 to 1, or empty if it was not measured, unlike "${cell(column)}"`,
      )
    })
    const count = Number(cell('options').replace(/[.,]0+$/, ''))
    if (!Number.isInteger(count) || count < 2)
      throw refuse(`"options" must be the number of options, 2 or more, unlike "${cell('options')}"`)
    const key = [model, suite, item].join('\0')
    if (rows.has(key)) throw refuse(`${model} has a second row for the item ${item} of ${suite}`)
    if (rows.size === MAX_ROWS) throw refuse(`a table of scores takes at most ${formatCount(MAX_ROWS)} rows`)
    rows.set(key, {
      model,
      suite,
      item,
      options: count,
      native,
      pivot,
      cluster: cell('passage') || undefined,
    })
  }
  return { rows: [...rows.values()], notes: table.notes }
}

/** A model or suite under two spellings would be split in two, and each half reported as the whole. */
function distinctNames(path: string, names: readonly string[]): string[] {
  const distinct = [...new Set(names)]
  const spellings = groupBy(distinct, (name) => name.normalize('NFKC').toLowerCase().replace(/\.$/, ''))
  const [one, other] = [...spellings.values()].find(({ length }) => length > 1) ?? []
  if (other)
    throw new InputError(
      `${path} has both "${one}" and "${other}". Spell them alike, or tell them further apart.`,
    )
  return distinct
}

function describeAwaited(rows: readonly Observation[], suites: readonly string[]): string | undefined {
  for (const suite of suites) {
    const members = rows.filter((row) => row.suite === suite)
    const missing = members.filter((row) => !isPaired(row)).length
    if (missing > MAX_MISSING * members.length)
      return `${formatCount(missing)} of the ${counted(members.length, 'item')} of ${suite} lack a credit. For a verdict without them, say why with --accept-missing.`
  }
  return undefined
}

/** The same statistics for scores that were made elsewhere. */
export async function scoresReport(
  path: string,
  options: z.output<typeof reportOptions>,
): Promise<MirrorReport> {
  const languages = {
    native: options.language ?? DEFAULT_LANGUAGES.native,
    pivot: options.pivot ?? DEFAULT_LANGUAGES.pivot,
  }
  const rule = ruleOf(options)
  const { rows, notes } = await readObservations(path, languages, options)
  const names = distinctNames(
    path,
    rows.map(({ suite }) => suite),
  ).sort()
  const byModel = groupBy(rows, ({ model }) => model)
  const { mirror = [], original, acceptMissing } = options
  const advice = `Its suites are: ${listed(names) || 'none'}.`
  if (mirror.length === 0 || !original)
    throw new InputError(`Name the suites of ${path} with --mirror and --original. ${advice}`)
  const unknown = [...mirror, original].find((name) => !names.includes(name))
  if (unknown) throw new InputError(`${path} has no suite "${unknown}". ${advice}`)
  if (mirror.includes(original))
    throw new InputError(`${original} cannot be both the mirror and the original.`)

  const suites = names.map((name) => ({
    name,
    isMirror: mirror.includes(name),
    kind: mirror.includes(name) ? ORIGINS.mirror : 'reference',
  }))
  return {
    format: REPORT_FORMAT,
    title: basename(path),
    design: null,
    committed: false,
    history: [],
    languages,
    rule,
    models: distinctNames(path, [...byModel.keys()]).map((model) => {
      const observations = byModel.get(model)!
      const awaited = acceptMissing ? undefined : describeAwaited(observations, [...mirror, original])
      return analyseModel(model, observations, { suites, languages, rule, awaited })
    }),
    comparisons: compareModels(byModel, suites, rule.seed),
    decisions: acceptMissing ? [`The missing credits were accepted: ${acceptMissing}`] : [],
    notes,
    signature: signatureOf({ design: 'none', scores: (await describeFile(path)).xxh3, seed: rule.seed }),
  }
}
