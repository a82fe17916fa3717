import { statSync } from 'node:fs'
import type { FileRecord } from '../base/checksum.ts'
import { sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import { languageName } from '../base/languages.ts'
import type { TaskContext } from '../workspace/task.ts'
import { type Chain, chainDocuments, type Chained, type ChainingRules, spansOf } from './chaining.ts'
import { type CorpusFiles, fileOf, identify, type Identity } from './corpus.ts'
import { type CorpusDocument, gatherDocuments } from './documents.ts'
import type { ChainOptions } from './options.ts'
import type { ScannedText } from './scan.ts'
import type { ChainWorker } from './worker.ts'

const PROGRESS_EVERY_MS = 100

export interface CorpusSource extends ScannedText {
  language: string
  path: string
}

/** All that is known of a corpus before anything is written. */
export interface CorpusSurvey extends Chained {
  identity: Identity
  documents: CorpusDocument[]
  lineWords: Uint32Array
  sources: CorpusSource[]
  inputs: FileRecord[]
  /** Where each line that bounds a chain's span is in the sources' `offsets`. */
  cutOf: Map<number, number>
}

const sizeOf = (path: string): number => statSync(path).size

/** Runs scans of some files, reporting the bytes that they have read. */
async function reading<Result>(
  stage: string,
  paths: string[],
  { progress }: TaskContext,
  scan: (counter: Int32Array) => Promise<Result>,
): Promise<Result> {
  const counter = new Int32Array(new SharedArrayBuffer(4))
  const total = sum(paths, sizeOf)
  const report = (): void => progress({ stage, done: 1024 * Atomics.load(counter, 0), total })
  const timer = setInterval(report, PROGRESS_EVERY_MS)
  report()
  return scan(counter).finally(() => clearInterval(timer))
}

function checkLineCounts(files: { record: FileRecord; lines: number }[]): void {
  const expected = files[0]!.lines
  if (files.every(({ lines }) => lines === expected)) return
  const counts = files.map(
    ({ record, lines }) =>
      `  ${record.name}: ${counted(lines, 'line')}${lines === expected ? '' : ' (differs)'}`,
  )
  throw new InputError(['The files are not line-aligned, so nothing was written:', ...counts].join('\n'))
}

function checkNoBlankLanguage(chain: Chain, { sources, cutOf }: CorpusSurvey): void {
  const spans = spansOf(chain)
  const lines = sum(spans, ({ start, end }) => end - start)
  for (const { language, path, blanksBefore } of sources) {
    const blanks = sum(
      spans,
      ({ start, end }) => blanksBefore[cutOf.get(end)!]! - blanksBefore[cutOf.get(start)!]!,
    )
    if (blanks < lines) continue
    const where = listed(spans.map(({ start, end }) => (end - start > 1 ? `${start + 1}-${end}` : `${end}`)))
    const names = listed([...new Set(chain.pieces.map(({ document }) => document.name))])
    throw new InputError(
      `${path}, lines ${where}: the chain of ${names} has no ${languageName(language)} (${language}) text at all.`,
    )
  }
}

/**
 * Reads the corpus and forms its chains. The ids and the English come first and settle where the chains start
 * and end, so that only those lines' offsets need be kept in each language.
 */
export async function surveyCorpus(
  corpus: CorpusFiles,
  options: Omit<ChainOptions, 'tiers'> & ChainingRules,
  call: ChainWorker,
  context: TaskContext,
): Promise<CorpusSurvey> {
  const [idsPath, englishPath] = [
    fileOf(corpus, 'ids'),
    fileOf(corpus, 'en', ' Words are counted on the English.'),
  ]
  const [lineWords, ids] = await reading('Counting words', [idsPath, englishPath], context, (counter) =>
    Promise.all([
      call('scanWords', { path: englishPath, counter }),
      call('scanIds', { path: idsPath, counter }),
    ]),
  )
  if (ids.lines === 0) throw new InputError(`${idsPath} is empty.`)
  // Unequal counts are refused below, once every file's is known.
  const runs = ids.runs.filter(({ start }) => start < Math.max(lineWords.length, 1))
  const documents = gatherDocuments(idsPath, runs, lineWords)
  const identity = identify(corpus, documents, options)
  const chained = chainDocuments(documents, lineWords, options)

  const bounds = chained.chains.flatMap((chain) => spansOf(chain).flatMap(({ start, end }) => [start, end]))
  const cuts = Uint32Array.from(new Set(bounds)).sort()
  const files = identity.languages.map((language) => ({ language, path: fileOf(corpus, language) }))
  const sources = await reading(
    'Reading the languages',
    files.map(({ path }) => path),
    context,
    (counter) => {
      const largestFirst = files.toSorted((one, other) => sizeOf(other.path) - sizeOf(one.path))
      const scans = new Map(
        largestFirst.map((file) => [file, call('scanText', { path: file.path, counter, cuts })]),
      )
      return Promise.all(files.map(async (file) => ({ ...file, ...(await scans.get(file)!) })))
    },
  )
  checkLineCounts([ids, ...sources])

  const inputs = [ids, ...sources].map(({ record }) => record)
  const cutOf = new Map(Array.from(cuts, (line, index) => [line, index]))
  const survey = { ...chained, identity, documents, lineWords, sources, inputs, cutOf }
  for (const chain of chained.chains) checkNoBlankLanguage(chain, survey)
  return survey
}
