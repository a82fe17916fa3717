import { counted, listed } from '../base/format.ts'
import { type ImportedColumn, type Layout, writeSplits } from '../dataset/layout.ts'
import { languageOfName } from '../input/column-languages.ts'
import { countBreaks } from '../input/lines.ts'
import { respell } from '../input/source.ts'
import { CHAIN_FILTERS, CHAIN_INDEX, CHAIN_METADATA, describeImportedChain, UN_LANGUAGES } from './columns.ts'

const OPTIONAL = ['id', 'organization']
const MAX_EXAMPLES = 5

/** Undefined unless the table has the chain columns. */
export function chainLayout(planned: readonly ImportedColumn[]): Layout | undefined {
  const metadata = Object.keys(CHAIN_METADATA)
  const names = respell(
    planned.map(({ name }) => name),
    [...metadata, ...UN_LANGUAGES],
  )
  const others = names.filter(
    (name, position) => name !== 'en' && languageOfName(name) && planned[position]!.type === 'string',
  )
  if (
    others.length === 0 ||
    ![...metadata, 'en'].every((name) => names.includes(name) || OPTIONAL.includes(name))
  )
    return undefined

  const languages = ['en', ...others]
  const columns = planned.map((column, position): ImportedColumn => {
    const name = names[position]!
    const isString = metadata.includes(name) && name !== 'word_count_en'
    return { ...column, name, type: languages.includes(name) ? 'text' : isString ? 'string' : column.type }
  })
  return {
    kind: 'chains',
    columns,
    index: CHAIN_INDEX,
    async write(draft, splits, stored) {
      let unaligned = 0
      const examples: string[] = []
      await writeSplits(draft, splits, stored, (row) => {
        const lineCounts = new Set(languages.map((name) => countBreaks(String(row[name] ?? ''))))
        if (lineCounts.size > 1 && ++unaligned <= MAX_EXAMPLES) examples.push(row.id)
        return describeImportedChain(row)
      })
      const note = `In ${counted(unaligned, 'chain')} the languages have unequal line counts, and are shown unaligned${unaligned > MAX_EXAMPLES ? ', such as' : ':'} ${listed(examples)}.`
      return {
        ...CHAIN_FILTERS,
        texts: languages.map((column) => ({ column, language: languageOfName(column)! })),
        statistics: { unaligned },
        notes: unaligned > 0 ? [note] : [],
      }
    },
  }
}
