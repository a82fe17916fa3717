import { groupBy } from '../../base/collections.ts'
import { InputError, isInputError } from '../../base/errors.ts'
import { counted, listed } from '../../base/format.ts'
import { requireColumns, type Table, type TableOptions } from '../../input/read.ts'
import { fromSegments, type ItemText, segmentsOf } from '../item.ts'
import { cellsOf, textIn } from '../items/cells.ts'
import { languageCells, openItemTable, ownId } from '../items/read.ts'
import { itemTextIn } from '../items/text.ts'
import type { ItemPair } from '../pairs.ts'

export interface ImportOptions extends TableOptions {
  part?: string
  idColumn?: string[]
}

/** From the table that `mirror segments` writes. An item whose segments are all blank is not translated yet. */
async function fromSegmentTable(table: Table, pairs: readonly ItemPair[]): Promise<Map<ItemPair, ItemText>> {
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
  const translated = pairs.filter((pair) => idsOf(pair).some((id) => texts.get(id)))
  const missing = translated.flatMap(idsOf).filter((id) => !texts.has(id))
  if (missing.length > 0) {
    throw new InputError(
      `${table.path} lacks ${counted(missing.length, 'segment')} of items that it translates: ${listed(missing)}.`,
    )
  }
  return new Map(
    translated.map((pair) => [
      pair,
      fromSegments(
        pair.native,
        idsOf(pair).map((id) => texts.get(id)!),
      ),
    ]),
  )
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
  language: string,
  options: ImportOptions,
): Promise<Map<ItemPair, ItemText>> {
  const table = await openItemTable(path, options, ['text', 'translation'])
  const found = table.columns.includes('translation')
    ? await fromSegmentTable(table, pairs)
    : await fromItemTable(table, pairs, language, options)
  if (found.size > 0) return found
  throw new InputError(
    `${path} translates none of the items. It needs the columns "id" and "translation" filled in, ` +
      `or whole items under their ids, with --part if they are nested. Its columns are: ${listed(table.columns, 20)}.`,
  )
}
