import { hash } from 'node:crypto'
import { InputError, isInputError } from '../../base/errors.ts'
import { formatCount, listed } from '../../base/format.ts'
import type { Row } from '../../base/row.ts'
import { readerOptionsOf } from '../../input/formats.ts'
import { openTable, type Table, type TableOptions } from '../../input/read.ts'
import { foldName } from '../../input/source.ts'
import { type ItemText, LETTERS } from '../item.ts'
import type { AnswerStyle } from '../options.ts'
import { ANSWER_COLUMNS, answerIndex, answerStyleOf, type GivenAnswer } from './answers.ts'
import { type Cells, cellsOf, firstFilled, partOf, textIn } from './cells.ts'
import { itemTextIn, labelsIn, TEXT_COLUMNS } from './text.ts'

const MAX_ITEMS = 100_000
const ID_COLUMNS = ['id', 'sample_id', 'question_id', 'item']
const BELEBELE_ID = ['link', 'question_number']

export interface ReadOptions extends TableOptions {
  /** Which language's columns to take from a file that holds several. */
  part: string
  /** Whether a row without that part is passed over, instead of being read from its plain columns. */
  partOnly?: boolean
  /** COLUMN=VALUE: a row must match one value of every column named. */
  where?: readonly string[]
  idColumn?: readonly string[]
  answers?: AnswerStyle
  skipInvalid?: boolean
}

export interface ReadItem {
  id: string
  /** False for an id that was made from the content. */
  hasOwnId: boolean
  /** The position among the file's rows that match the filter, from 0. */
  position: number
  answer: number
  cluster?: string
  text: ItemText
}

/** How many rows were left out, by reason. */
export type LeftOut = Record<string, number>

export function openItemTable(path: string, options: TableOptions, more: string[] = []): Promise<Table> {
  return openTable(path, {
    ...readerOptionsOf(options),
    expect: [...TEXT_COLUMNS, ...ANSWER_COLUMNS, ...ID_COLUMNS, ...BELEBELE_ID, ...more],
  })
}

/** The id that a row carries, if it carries one. */
export function ownId(cells: Cells, columns?: readonly string[]): string | undefined {
  const filled = (name: string): string => textIn(cells.get(foldName(name)))
  const empty = columns?.find((name) => !filled(name))
  if (empty) throw new InputError(`it has nothing in "${empty}".`)
  const parts = columns ?? (BELEBELE_ID.every(filled) ? BELEBELE_ID : undefined)
  return parts ? parts.map(filled).join('#') : textIn(firstFilled(cells, ID_COLUMNS)?.value) || undefined
}

/** The cells that hold a row's text in one language. */
export function languageCells(row: Row, { part, partOnly }: Pick<ReadOptions, 'part' | 'partOnly'>): Cells {
  const cells = partOf(row, part)
  return partOnly || firstFilled(cells, TEXT_COLUMNS) ? cells : cellsOf(row)
}

function filterOf(table: Table, conditions: readonly string[]): (cells: Cells) => boolean {
  const wanted = new Map<string, string[]>()
  for (const condition of conditions) {
    const column = condition.slice(0, condition.indexOf('='))
    if (
      !table.columns.some(
        (name) => foldName(name) === foldName(column) || foldName(name) === foldName(column.split('.')[0]!),
      )
    ) {
      throw new InputError(
        `${table.path} has no column "${column}". Its columns are: ${listed(table.columns, 20)}.`,
      )
    }
    const value = textIn(condition.slice(column.length + 1)).toLowerCase()
    wanted.set(foldName(column), [...(wanted.get(foldName(column)) ?? []), value])
  }
  return (cells) =>
    [...wanted].every(([column, values]) => values.includes(textIn(cells.get(column)).toLowerCase()))
}

const contentHash = (content: unknown): string => hash('sha256', JSON.stringify(content)).slice(0, 12)

function readRow(
  row: Row,
  cells: Cells,
  options: ReadOptions,
): (Omit<ReadItem, 'answer' | 'position'> & { given: GivenAnswer }) | undefined {
  const own = languageCells(row, options)
  const text = itemTextIn(own)
  if (!text && options.partOnly) return undefined
  if (!text) throw new InputError(`it has no question. The columns are: ${listed(Object.keys(row), 20)}.`)
  const empty = text.options.indexOf('')
  if (empty >= 0) throw new InputError(`option ${LETTERS[empty]} is empty.`)
  const answer = firstFilled(own, ANSWER_COLUMNS) ?? firstFilled(cells, ANSWER_COLUMNS)
  if (!answer) throw new InputError('it has no right answer, in a column such as "answer".')
  const id = ownId(cells, options.idColumn)
  const isMmlu = answer.name === 'answer' && own.has('choices')
  return {
    id: id ?? contentHash(text),
    hasOwnId: id !== undefined,
    cluster: text.passage && contentHash(text.passage),
    text,
    given: {
      column: answer.name,
      text: textIn(answer.value),
      options: text.options,
      labels: labelsIn(own),
      isMmlu,
    },
  }
}

/** Reads multiple-choice items in any of the known layouts, or from a plain spreadsheet. */
export async function readItems(
  path: string,
  options: ReadOptions,
): Promise<{ items: ReadItem[]; leftOut: LeftOut; notes: string[] }> {
  const table = await openItemTable(path, options)
  const matches = filterOf(table, options.where ?? [])
  const leftOut: LeftOut = {}
  const notes: string[] = []
  const leaveOut = (reason: string): void => void (leftOut[reason] = (leftOut[reason] ?? 0) + 1)
  function refuse(where: string, problem: string): void {
    if (!options.skipInvalid)
      throw new InputError(`${where}: ${problem} To leave such rows out, use --skip-invalid.`)
    leaveOut('invalid')
    if (leftOut.invalid! <= 10) notes.push(`Left out ${where}: ${problem}`)
  }
  function unlessInvalid<Result>(where: string, read: () => Result): Result | undefined {
    try {
      return read()
    } catch (error) {
      if (!isInputError(error)) throw error
      refuse(where, error.message)
    }
  }

  const rows = []
  let position = 0
  for await (const row of table.rows()) {
    const [cells, where] = [cellsOf(row.values), table.where(row)]
    if (!matches(cells)) {
      leaveOut('filtered out')
      continue
    }
    const read = unlessInvalid(where, () => readRow(row.values, cells, options))
    if (read) rows.push({ ...read, where, position })
    if (++position > MAX_ITEMS) {
      throw new InputError(`${path} has more than ${formatCount(MAX_ITEMS)} items. Narrow it with --where.`)
    }
  }

  notes.unshift(...table.notes)

  const style =
    options.answers ??
    (rows.length > 0
      ? answerStyleOf(
          path,
          rows.map(({ given }) => given),
        )
      : 'letter')
  const items = new Map<string, ReadItem>()
  for (const { given, where, ...item } of rows) {
    const answer = unlessInvalid(where, () => answerIndex(given, style))
    if (answer === undefined) continue
    const earlier = items.get(item.id)
    if (!earlier) items.set(item.id, { ...item, answer })
    else if (contentHash(earlier.text) !== contentHash(item.text)) {
      throw new InputError(
        `${where}: another item has the id ${item.id}. Name the columns that tell items apart with --id-column.`,
      )
    } else if (earlier.answer === answer) leaveOut('repeated')
    else refuse(where, 'it repeats an earlier item, but with another right answer.')
  }
  if (items.size === 0) {
    const cause = leftOut['filtered out']
      ? ' that match the filter'
      : options.partOnly
        ? ` in columns such as question_${options.part}`
        : ''
    throw new InputError([`${path} has no items${cause}.`, ...notes].join('\n'))
  }
  return { items: [...items.values()], leftOut, notes }
}
