import { inBatches } from '../base/collections.ts'
import type { Row } from '../base/row.ts'
import type { OutputTexts } from '../workspace/evaluation-hooks.ts'
import type { Direction } from './direction.ts'
import { type TestSet, textIn } from './test-set.ts'

export interface Output {
  row: number
  /** Empty where the system gave nothing. */
  translation: string
  /** What the system was given, where that is on record and is not the source. */
  input?: string
}

export interface System {
  name: string
  /** The file or column that its outputs were read from, or the model that made them. */
  origin: string
  direction: Direction
}

/** A system on a test set. Its outputs are a column of the set, or else come in the order of the rows. */
export interface Contestant extends System {
  column?: string
  /** One for each row that it was set to translate. It may keep to `rows`, if they are given. */
  outputs?(rows?: readonly number[]): AsyncIterable<Output[]> | Iterable<Output[]>
  /** Names the outputs for good, so that their scores can be cached. */
  key?: string
}

/** One system's translation of a row, with all that it is judged by. */
export interface Translation extends OutputTexts {
  /** Before it was cleaned. */
  raw: string
}

export interface TranslatedRow {
  row: number
  references: string[]
  /** One for each system. Undefined where it was not set to translate the row. */
  translations: (Translation | undefined)[]
}

/** What a system is given of a row. */
export function inputOf(set: TestSet, { source, input }: Direction, row: number, values: Row): string {
  const { inputs } = set.hooks
  if (!inputs) return textIn(values, source.column)
  return input ? textIn(values, input) : (inputs.usual(values, set.splitOf(row)) ?? '')
}

export const inputColumns = ({ hooks }: TestSet, { source }: Direction): string[] => [
  source.column,
  ...(hooks.inputs?.columns ?? []),
]

/** Gives a function that takes the next outputs, up to and including a row. */
function cursorOver(batches: AsyncGenerator<Output[]>): (last: number) => Promise<Map<number, Output>> {
  let [batch, at]: [Output[], number] = [[], 0]
  return async (last) => {
    const taken = new Map<number, Output>()
    for (;;) {
      for (; at < batch.length && batch[at]!.row <= last; at++) taken.set(batch[at]!.row, batch[at]!)
      if (at < batch.length) return taken
      const next = await batches.next()
      if (next.done) return taken
      ;[batch, at] = [next.value, 0]
    }
  }
}

function translatedRow(
  set: TestSet,
  systems: readonly Contestant[],
  row: number,
  values: Row,
  outputs: readonly Map<number, Output>[],
): TranslatedRow {
  // As in sacreBLEU, a row may lack some of its references.
  const given = set.references
    .filter((column) => values[column] != null)
    .map((column) => textIn(values, column))
  const references = given.length > 0 ? given : ['']
  const translations = systems.map(({ column, direction }, system) => {
    const stored = outputs[system]!.get(row)
    const raw = column === undefined ? stored?.translation : textIn(values, column)
    if (raw === undefined) return undefined
    const source = textIn(values, direction.source.column)
    const input = stored?.input ?? inputOf(set, direction, row, values)
    return { source, input, reference: references[0]!, raw, output: set.hooks.clean?.(raw, source) ?? raw }
  })
  return { row, references, translations }
}

/** Streams the rows that any of the systems translated, or those of them that are among `rows`, in order. */
export async function* readTranslated(
  set: TestSet,
  systems: readonly Contestant[],
  rows?: readonly number[],
): AsyncGenerator<TranslatedRow[]> {
  const columns = systems.flatMap(({ column, direction }) =>
    inputColumns(set, direction).concat(column ?? []),
  )
  const streams = systems.map(async function* ({ outputs }) {
    yield* outputs?.(rows) ?? []
  })
  const cursors = streams.map(cursorOver)
  const hasColumn = systems.some(({ column }) => column !== undefined)
  try {
    for (const batch of inBatches(
      rows?.toSorted((one, other) => one - other) ?? [...set.ids.keys()],
      set.batchSize,
    )) {
      const outputs = await Promise.all(cursors.map((takeUpTo) => takeUpTo(batch.at(-1)!)))
      const wanted = hasColumn ? batch : batch.filter((row) => outputs.some((taken) => taken.has(row)))
      if (wanted.length === 0) continue
      const values = await set.read(wanted, [...set.references, ...columns])
      yield wanted.map((row, index) => translatedRow(set, systems, row, values[index]!, outputs))
    }
  } finally {
    await Promise.all(streams.map((stream) => stream.return()))
  }
}

/** A few rows, by their places. */
export async function translatedAt(
  set: TestSet,
  systems: readonly Contestant[],
  rows: readonly number[],
): Promise<Map<number, TranslatedRow>> {
  const found = new Map<number, TranslatedRow>()
  for await (const batch of readTranslated(set, systems, rows))
    for (const entry of batch) found.set(entry.row, entry)
  return found
}
