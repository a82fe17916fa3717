import { resolve } from 'node:path'
import { groupBy, inBatches } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { counted } from '../../base/format.ts'
import type { Dataset } from '../../dataset/manifest.ts'
import type { DestinationOptions } from '../../dataset/options.ts'
import { readColumns, readIndex } from '../../dataset/read.ts'
import { chooseDestination } from '../../workspace/destination.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { targetLanguage } from '../chunk.ts'
import { type GlossSample, openGloss, readChunks } from '../read.ts'
import { type ChunkToWrite, writeGloss } from '../write.ts'
import { countOutcomes, describeOutcomes, readCorrections } from './state.ts'

const CHUNKS_AT_ONCE = 5000

/** Writes a new dataset with the reviewers' corrections. Rows that broke an invariant keep only their sound terms. */
export async function correctGloss(
  options: DestinationOptions & { folder: string },
  context: TaskContext,
): Promise<TaskResult<Dataset>> {
  const dataset = await openGloss(options.folder)
  const { manifest } = dataset
  const destination = await chooseDestination(options, context, `${dataset.name}-corrected`)
  if (resolve(destination.folder) === dataset.folder) {
    throw new InputError(
      'Corrections belong to the dataset that they were made on, so it must stay. Choose another name.',
    )
  }
  const corrections = await readCorrections(context.workspace, dataset)
  const samples = await readIndex<GlossSample>(dataset, ['id', 'split', 'broken'])
  const broken = samples.filter((sample) => sample.broken).length
  if (corrections.size + broken === 0) {
    throw new InputError(`The workspace ${context.workspace.root} holds no corrections of ${dataset.name}.`)
  }

  async function* corrected(members: GlossSample[]): AsyncGenerator<ChunkToWrite> {
    for (const batch of inBatches(members, CHUNKS_AT_ONCE)) {
      const ids = batch.map(({ id }) => id)
      for (const { chunk, row, sample } of await readChunks(dataset, ids)) {
        const { english_pretranslated: _source, twi_bracketed: _target, ...untouched } = row
        yield {
          ...(corrections.get(chunk.id) ?? chunk),
          tokens: sample.tokens,
          overLimit: sample.over_limit,
          // Reviewers see the reference, so their work must not reach english_dictionary.
          given: untouched,
        }
      }
    }
  }

  const description = {
    title: options.title ?? `${manifest.title}, corrected`,
    description: manifest.description,
    license: options.license ?? manifest.license,
    attribution: options.attribution ?? manifest.attribution,
    language: targetLanguage(manifest),
    columns: await readColumns(dataset),
    rows: manifest.rows,
    options: { ...manifest.options, corrects: manifest.hash },
    inputs: manifest.inputs,
    statistics: { verdicts: countOutcomes(corrections), repaired: broken },
    method: `The dataset “${manifest.title}” (content hash ${manifest.hash}), with its reviewers’ corrections. Terms that nobody judged are as they were.`,
    notes: [
      describeOutcomes(corrections),
      ...(broken > 0
        ? [`Rewritten with their sound terms alone, having broken an invariant: ${counted(broken, 'chunk')}.`]
        : []),
    ],
  }
  const splits = [...groupBy(samples, ({ split }) => split)].map(([name, members]) => ({
    name,
    chunks: corrected(members),
  }))
  return writeGloss(destination, splits, description, context)
}
