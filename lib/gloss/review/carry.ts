import { groupBy } from '../../base/collections.ts'
import { offsetsIn, sameSpan, shifted, type Span, textLinesOf, textOf } from '../../base/words.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import { nativeQuery } from '../../query/native.ts'
import { literal } from '../../query/sql.ts'
import type { Chunk } from '../chunk.ts'
import { readChunks } from '../read.ts'
import { builtBracket, type Judgement, keyOf, lineNumberOf } from './verdicts.ts'

/** A line of a chunk. The starts count code points. */
interface ChunkLine {
  chunk: Chunk
  number: number
  english: string
  twi: string
  englishStart: number
  twiStart: number
}

/** How far a term has moved between two builds, and into which chunk. */
interface Move {
  chunk: string
  english: number
  twi: number
}

/** A judgement, with the build and the chunk that it was made on. */
export interface Original {
  hash: string
  built: Chunk
  judgement: Judgement
}

const pairOf = ({ english, twi }: ChunkLine): string => `${english}\n${twi}`

function linesOf(chunk: Chunk): ChunkLine[] {
  const targets = textLinesOf(chunk.twi)
  return textLinesOf(chunk.english).map((source, number) => {
    const target = targets[number] ?? { start: 0, end: 0 }
    return {
      chunk,
      number,
      english: textOf(chunk.english, source),
      twi: textOf(chunk.twi, target),
      englishStart: offsetsIn(chunk.english).toCodePoints(source).start,
      twiStart: offsetsIn(chunk.twi).toCodePoints(target).start,
    }
  })
}

/** Where a dataset has the same English as some lines, by both texts. */
async function findLines(dataset: Dataset, lines: readonly ChunkLine[]): Promise<Map<string, ChunkLine[]>> {
  if (lines.length === 0) return new Map()
  const wanted = [...new Set(lines.map(({ english }) => literal(english)))]
  const found = await nativeQuery(dataset)<{ id: string }>(`
    SELECT DISTINCT id FROM (SELECT id, unnest(string_split(english, chr(10))) AS line FROM data)
    WHERE line IN (SELECT unnest([${wanted.join(', ')}]))`)
  const ids = found.map(({ id }) => id)
  return groupBy(
    (await readChunks(dataset, ids)).flatMap(({ chunk }) => linesOf(chunk)),
    pairOf,
  )
}

export async function sharesLines(dataset: Dataset, chunks: readonly Chunk[]): Promise<boolean> {
  const lines = chunks.flatMap(linesOf).filter(({ english }) => /\p{L}/u.test(english))
  const found = await findLines(dataset, lines)
  return lines.some((line) => found.has(pairOf(line)))
}

/** Of the places with a term's line and bracket, the one most like its own: a corpus may repeat a line. */
function moveOf(english: Span, line: ChunkLine, places: readonly ChunkLine[]): Move | null {
  const bracket = builtBracket(line.chunk, english)
  const likeness = ({ chunk, number }: ChunkLine): number =>
    Number(chunk.document === line.chunk.document) +
    Number(chunk.id === line.chunk.id && number === line.number)
  for (const place of places.toSorted((one, other) => likeness(other) - likeness(one))) {
    const move = {
      chunk: place.chunk.id,
      english: place.englishStart - line.englishStart,
      twi: place.twiStart - line.twiStart,
    }
    const there = builtBracket(place.chunk, shifted(english, move.english))
    if (bracket && there ? sameSpan(shifted(bracket, move.twi), there) : bracket === there) return move
  }
  return null
}

/** By the hashes of both builds, so an entry is never stale. Null for a term that the second lacks. */
const moves = new Map<string, Move | null>()

/** Each judgement as it applies to a dataset: wherever its line, in both languages, and its bracket are the same. */
export async function carryOver(
  originals: readonly Original[],
  dataset: Dataset,
): Promise<(Judgement | undefined)[]> {
  const target = dataset.manifest.hash
  const idOf = ({ hash, judgement }: Original): string => `${hash} ${target} ${keyOf(judgement)}`
  const unknown = originals.filter((original) => original.hash !== target && !moves.has(idOf(original)))
  const lines = unknown.map(
    ({ built, judgement }) => linesOf(built)[lineNumberOf(built.english, judgement.english)]!,
  )
  const places = await findLines(dataset, lines)
  unknown.forEach((original, index) => {
    const line = lines[index]!
    moves.set(idOf(original), moveOf(original.judgement.english, line, places.get(pairOf(line)) ?? []))
  })
  return originals.map((original) => {
    const [{ judgement }, move] = [original, moves.get(idOf(original))]
    if (!move) return original.hash === target ? judgement : undefined
    const twi = judgement.twi && shifted(judgement.twi, move.twi)
    return { ...judgement, chunk: move.chunk, english: shifted(judgement.english, move.english), twi }
  })
}
