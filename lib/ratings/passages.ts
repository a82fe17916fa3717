import { groupBy } from '../base/collections.ts'
import { drawSample, ranked, type SampleOptions } from '../metrics/sample.ts'

export const MAX_PASSAGE_ROWS = 10

/** A short document whole, and a long one in runs of nearly equal length. */
export function runsOf<Row>(rows: readonly Row[]): Row[][] {
  const count = Math.ceil(rows.length / MAX_PASSAGE_ROWS)
  const edge = (index: number): number => Math.round((index * rows.length) / count)
  return Array.from({ length: count }, (_, index) => rows.slice(edge(index), edge(index + 1)))
}

interface DocumentRow {
  id: string
  document?: string
  stratum?: string
}

/** A row without a document stands alone. */
export const documentsOf = <Row extends DocumentRow>(rows: readonly Row[]): Map<string, Row[]> =>
  groupBy(rows, ({ id, document }) => document || id)

/**
 * Draws documents as rows are drawn, by their names. A long one gives the run whose first row is lowest by `SEED:ID`,
 * and gives another only once every document has given one. `rows` are in reading order.
 */
export function drawPassages<Row extends DocumentRow>(
  rows: readonly Row[],
  { size, seed, stratumSizes }: Pick<SampleOptions<Row>, 'size' | 'seed' | 'stratumSizes'>,
): Row[][] {
  let documents = Array.from(documentsOf(rows), ([name, own]) => ({
    name,
    stratum: own[0]!.stratum ?? '',
    runs: ranked(runsOf(own), seed, ([first]) => first!.id),
  }))
  const passages: Row[][] = []
  for (let round = 0; documents.length > 0 && passages.length < size; round++) {
    const drawn = drawSample(documents, {
      size: size - passages.length,
      seed,
      idOf: ({ name }) => name,
      stratumOf: ({ stratum }) => stratum,
      stratumSizes: round === 0 ? stratumSizes : undefined,
    })
    passages.push(...drawn.map(({ runs }) => runs[round]!))
    documents = documents.filter(({ runs }) => runs.length > round + 1)
  }
  return passages
}
