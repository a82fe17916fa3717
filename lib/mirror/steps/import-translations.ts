import { groupBy } from '../../base/collections.ts'
import { InputError, isInputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import { requireColumns, type Table, type TableOptions } from '../../input/read.ts'
import { fromSegments, type ItemText, segmentsOf } from '../item.ts'
import { cellsOf, textIn } from '../items/cells.ts'
import { languageCells, openItemTable, ownId } from '../items/read.ts'
import { itemTextIn } from '../items/text.ts'
import { type Direction, type ItemPair, sourceOf } from '../pairs.ts'

export interface ImportOptions extends TableOptions {
  part?: string
  idColumn?: string[]
}

export interface Imported {
  texts: Map<ItemPair, ItemText>
  /** The keys of the items that a sheet has begun, but not finished. */
  unfinished: string[]
  /** From a sheet of segments, and not from whole items. */
  isSheet: boolean
}

/** From the table that `mirror segments` writes. A blank is a segment that is not translated yet. */
async function fromSegmentTable(
  table: Table,
  pairs: readonly ItemPair[],
  direction: Direction,
): Promise<Imported> {
  requireColumns(table, ['id', 'translation'])
  const idsOf = ({ key, native }: ItemPair): string[] => segmentsOf(native).map(([part]) => `${key}:${part}`)
  const known = new Set(pairs.flatMap(idsOf))
  const texts = new Map<string, string>()
  for await (const row of table.rows()) {
    const id = textIn(row.values.id)
    if (!known.has(id))
      throw new InputError(`${table.where(row)}: "${id}" is not a segment that there is to translate.`)
    if (texts.has(id)) throw new InputError(`${table.where(row)}: the segment ${id} is given twice.`)
    // Our CSV guards "-5" with an apostrophe, which a translator copies.
    texts.set(id, textIn(row.values.translation).replace(/^'(?=[-+=@])/, ''))
  }
  const imported: Imported = { texts: new Map(), unfinished: [], isSheet: true }
  for (const pair of pairs) {
    const given = idsOf(pair).map((id) => texts.get(id) ?? '')
    const isWhole = segmentsOf(sourceOf(pair, direction)!).every(
      ([, source], index) => given[index] || !source,
    )
    if (isWhole) imported.texts.set(pair, fromSegments(pair.native, given))
    else if (given.some(Boolean)) imported.unfinished.push(pair.key)
  }
  return imported
}

/** From whole items, matched by id. The file may hold more items than were drawn. */
async function fromItemTable(
  table: Table,
  pairs: readonly ItemPair[],
  language: string,
  options: ImportOptions,
): Promise<Map<ItemPair, ItemText>> {
  const [byId, byKey] = [groupBy(pairs, ({ id }) => id), groupBy(pairs, ({ key }) => key)]
  const found = new Map<ItemPair, ItemText>()
  for await (const row of table.rows()) {
    try {
      const id = ownId(cellsOf(row.values), options.idColumn) ?? ''
      const [pair, other] = byKey.get(id) ?? byId.get(id) ?? []
      const text =
        pair &&
        itemTextIn(
          languageCells(row.values, { part: options.part ?? language, partOnly: options.part !== undefined }),
        )
      if (!pair || !text) continue
      if (other)
        throw new InputError(`two sets have an item ${id}. Write its id as ${pair.key} or ${other.key}.`)
      if (found.has(pair)) throw new InputError(`the item ${id} is given twice.`)
      if (text.options.length !== pair.native.options.length || !text.passage !== !pair.native.passage) {
        const shape = (item: ItemText): string =>
          `${item.passage ? 'a passage and ' : ''}${item.options.length} options`
        throw new InputError(`${id} has ${shape(pair.native)}, but its translation has ${shape(text)}.`)
      }
      found.set(pair, text)
    } catch (error) {
      throw isInputError(error) ? new InputError(`${table.where(row)}: ${error.message}`) : error
    }
  }
  return found
}

/** Reads translations into `language` that were made elsewhere. */
export async function readImported(
  path: string,
  pairs: readonly ItemPair[],
  direction: Direction,
  language: string,
  options: ImportOptions,
): Promise<Imported> {
  const table = await openItemTable(path, options, ['text', 'translation'])
  const found = table.columns.includes('translation')
    ? await fromSegmentTable(table, pairs, direction)
    : { texts: await fromItemTable(table, pairs, language, options), unfinished: [], isSheet: false }
  if (found.texts.size > 0) return found
  if (found.isSheet) {
    const begun =
      found.unfinished.length > 0
        ? `every segment of ${listed(found.unfinished)}`
        : 'its column "translation"'
    throw new InputError(`${path} finishes no item. Fill in ${begun}.`)
  }
  throw new InputError(
    `${path} translates none of the items. It needs the columns "id" and "translation" filled in, ` +
      `or whole items under their ids, with --part if they are nested. Its columns are: ${listed(table.columns, 20)}.`,
  )
}
