import { basename } from 'node:path'
import { Checksum } from '../base/checksum.ts'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount } from '../base/format.ts'
import { languageOfName } from '../input/column-languages.ts'
import { tableFormatOf } from '../input/formats.ts'
import { readLines } from '../input/lines.ts'
import type { Direction } from './direction.ts'
import type { EvaluateOptions } from './options.ts'
import { settleLanguage, type TestSet } from './test-set.ts'

const BATCH_CHARACTERS = 200_000
const SAMPLED_LINES = 200

function languageOf(typed: string | undefined): string | undefined {
  const language = typed === undefined ? undefined : languageOfName(typed)
  if (typed === undefined || language) return language
  // `languageOfName` passes over codes that are common names of columns, such as Indonesian's.
  if (/^[a-z]{2,3}([_-][a-z]+)?$/i.test(typed)) return typed
  throw new InputError(`--target: "${typed}" is not a language’s code, such as cs, or its English name.`)
}

/** A line is a document's name, or as in WMT's files a domain, a tab and the name. */
function facetsOf(lines: readonly string[]): Record<string, string[]> {
  const fields = lines.map((line) => line.trim().split('\t'))
  const document = fields.map((own) => own.join('\t'))
  return fields.every(({ length }) => length === 2)
    ? { domain: fields.map(([domain]) => domain!), document }
    : { document }
}

/** A test set of line-aligned files, as sacreBLEU takes them. A row's id is its line's number. */
export async function openBareFiles(
  options: EvaluateOptions,
): Promise<{ set: TestSet; direction: Direction }> {
  const { dataset: path, encoding, sourceFile, documents } = options
  if (tableFormatOf(path)) {
    throw new InputError(`${path} is a table. Import it first, and evaluate the dataset that it gives.`)
  }
  const first = await readLines(path, { encoding })
  if (first.length === 0) throw new InputError(`${path} is empty.`)
  const readBeside = async (other: string): Promise<string[]> => {
    const lines = await readLines(other, { encoding })
    if (lines.length === first.length) return lines
    throw new InputError(
      `${other} has ${counted(lines.length, 'line')}, but ${path} has ${formatCount(first.length)}.`,
    )
  }
  const referenceLines = [first, ...(await Promise.all(options.reference.map(readBeside)))]
  const references = referenceLines.map((_, index) => `reference ${index + 1}`)
  const columns = new Map(references.map((column, index) => [column, referenceLines[index]!]))
  if (sourceFile !== undefined) columns.set('source', await readBeside(sourceFile))
  const facets = documents === undefined ? {} : facetsOf(await readBeside(documents))

  const settled = await settleLanguage(languageOf(options.target), () => first.slice(0, SAMPLED_LINES))
  const target = { column: basename(path), language: settled.language }
  const checksum = new Checksum()
  for (const lines of referenceLines) checksum.update(`${lines.join('\n')}\0`)
  const set: TestSet = {
    name: basename(path),
    hash: checksum.hex(),
    noun: 'line',
    hooks: {},
    target,
    references,
    ...settled,
    ids: first.map((_, row) => String(row + 1)),
    document: documents === undefined ? undefined : 'document',
    facets: Object.keys(facets),
    batchSize: Math.ceil((BATCH_CHARACTERS * first.length) / sum(first, ({ length }) => length + 1)),
    splitOf: () => '',
    valuesOf: async (facet) => facets[facet]!,
    select: async () => [...first.keys()],
    read: async (rows) =>
      rows.map((row) => Object.fromEntries(Array.from(columns, ([name, lines]) => [name, lines[row]]))),
  }
  return { set, direction: { source: { column: 'source', language: 'und' }, target } }
}
