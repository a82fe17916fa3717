import { z } from 'zod'
import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { requireColumns, type Table } from '../../input/read.ts'
import { MQM_SEVERITIES } from '../mqm.ts'
import { isOnScale, type ScaleChoice, SCALES } from '../scales.ts'
import { byName, type HumanScore, translationKey } from '../scores.ts'
import { parseSignature } from '../signature.ts'
import { apartByPair, type Cells, cellsOf, lineOf, type ScoreFile } from './score-file.ts'
import { firstSpellings, refuseLookAlikeItems } from './spellings.ts'

export const ROLES = ['item', 'annotator', 'score', 'system', 'document', 'stratum', 'pair'] as const

/** The columns that the user has named for some roles. The others go by the role's own name. */
export type ColumnNames = { [Role in (typeof ROLES)[number] as `${Role}Column`]?: string }

const NO_SCORE = /^(|[-–—]|#?n\/?a|nan|null|cannot judge)$/i
/** A comma before three digits might separate thousands. */
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+|\d+,(?!\d{3}$)\d+)(e[+-]?\d+)?$/i
const MAX_CHOICES = 100

const errorsSchema = z.array(z.object({ category: z.string(), severity: z.enum(MQM_SEVERITIES) }))

function errorsOf({ row: { values }, fault }: Cells): HumanScore['errors'] {
  try {
    return errorsSchema.parse(typeof values.spans === 'string' ? JSON.parse(values.spans) : values.spans)
  } catch {
    throw fault('the spans are not a list of errors, each with its category and severity.')
  }
}

/** An export names a preset's choices, but only those of the owner's own that somebody chose. */
function choicesOf(
  labels: readonly string[],
  preset?: ScaleChoice['scale'],
): ScaleChoice & { choices: string[] } {
  const known = preset ? SCALES[preset].anchors.map(({ label }) => label) : []
  const chosen = [...new Set(labels)].sort(byName)
  const isPreset = preset && chosen.every((label) => known.includes(label))
  return isPreset ? { scale: preset, choices: known } : { scale: 'choices', choices: chosen }
}

/** Reads an export, or any table with an item, an annotator and a score. With `isNominal`, scores may be words. */
export async function readScoreTable(
  table: Table,
  names: ColumnNames,
  isNominal: boolean,
): Promise<ScoreFile> {
  const column = (role: (typeof ROLES)[number]): string => names[`${role}Column`] ?? role
  requireColumns(table, ROLES.filter((role, index) => index < 3 || names[`${role}Column`]).map(column))
  // An export's names were not typed row by row, and stand as they are.
  const isExport = table.columns.includes('signature')
  const hasChoices = isExport && table.columns.includes('choice') && !names.scoreColumn
  const respelt: string[] = []
  const speller = (): ((typed: string) => string) =>
    isExport ? (typed) => typed : firstSpellings((typed, first) => respelt.push(`"${typed}" as "${first}"`))
  const spell = {
    annotator: speller(),
    system: speller(),
    stratum: speller(),
    document: speller(),
    pair: speller(),
    score: speller(),
  }
  const [scores, labels]: [HumanScore[], string[]] = [[], []]
  const [signatures, leftOut, firstLines] = [new Set<string>(), new Set<string>(), new Map<string, number>()]
  let unscored = 0
  for await (const cells of cellsOf(table)) {
    const { cell, fault, row } = cells
    const name = (role: keyof typeof spell): string | undefined =>
      spell[role](cell(column(role))) || undefined
    const [item, annotator, typed] = [
      cell(column('item')),
      name('annotator'),
      cell(column('score')).normalize('NFKC'),
    ]
    if (!item || !annotator) throw fault(`the ${item ? 'annotator' : 'item'} is empty.`)
    signatures.add(cell('signature'))
    if (isExport && /^true$/i.test(cell('left_out'))) {
      leftOut.add(annotator)
      continue
    }
    if (NO_SCORE.test(typed)) {
      unscored++
      continue
    }
    const score = Number(typed.replace(',', '.'))
    if (hasChoices || isNominal) labels.push(hasChoices ? cell('choice') : name('score')!)
    else if (!NUMBER.test(typed) || !Number.isFinite(score)) {
      throw fault(
        `the score "${typed}" is not a plain number, such as 4 or 72.5. For labels, give --level nominal.`,
      )
    }
    const given: HumanScore = {
      item,
      annotator,
      score,
      system: name('system'),
      stratum: name('stratum'),
      document: name('document'),
      pair: name('pair'),
      line: lineOf(cell('line')),
      errors: cell('signature').includes('|scale:mqm|') ? errorsOf(cells) : undefined,
    }
    const key = `${given.pair}\0${translationKey(given)}\0${annotator}`
    if (firstLines.has(key)) {
      throw fault(
        `${annotator} has scored item ${item} already, on ${table.unit} ${firstLines.get(key)}. Remove one, or tell them apart with a "system" column.`,
      )
    }
    firstLines.set(key, row.line)
    scores.push(given)
  }
  if (!isExport) refuseLookAlikeItems(table.path, scores)

  let signed = signatures.size === 1 ? parseSignature([...signatures][0]!) : undefined
  // An export whose scores have been rescaled is no longer on its scale.
  if (labels.length === 0 && !scores.every(({ score }) => signed && isOnScale(score, SCALES[signed.scale!])))
    signed = undefined
  const chosen = labels.length > 0 ? choicesOf(labels, hasChoices ? signed?.scale : undefined) : undefined
  if (chosen && chosen.choices.length > MAX_CHOICES)
    throw new InputError(
      `${table.path} has more than ${MAX_CHOICES} different scores, so they are hardly labels.`,
    )
  if (chosen) scores.forEach((given, index) => (given.score = chosen.choices.indexOf(labels[index]!) + 1))
  return {
    scores: apartByPair(scores),
    unscored,
    signed,
    scale: chosen ?? (signed && { scale: signed.scale! }),
    leftOut: [...leftOut],
    notes: respelt.length > 0 ? [`Read ${listed(respelt)}.`] : [],
  }
}
