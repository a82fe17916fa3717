import { basename } from 'node:path'
import { describeFile, type FileRecord } from '../base/checksum.ts'
import { listed } from '../base/format.ts'
import type { OnProgress } from '../base/progress.ts'
import { createDataset } from '../dataset/create.ts'
import type { Draft } from '../dataset/draft.ts'
import { storedColumns, type Written } from '../dataset/layout.ts'
import type { Dataset, Roles } from '../dataset/manifest.ts'
import { proposeRoles } from '../dataset/roles.ts'
import { checkDestination } from '../dataset/staging.ts'
import { type Engine, EngineError } from '../input/engine.ts'
import { inputName } from '../input/file-names.ts'
import { readerOptionsOf } from '../input/formats.ts'
import { type Input, type InputOptions, withInput } from '../input/input.ts'
import { builtResult, chooseDestination } from '../workspace/destination.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { withRelation } from './attempts.ts'
import { type Design, designOf } from './design.ts'
import { adoptionOf } from './dropped.ts'
import { findOnHub } from './hub.ts'
import { tableKind } from './kind.ts'
import type { ImportOptions } from './options.ts'
import { writePlainIndex } from './plain-index.ts'
import { SURPRISE } from './plan.ts'
import type { Relation } from './relation.ts'
import { columnTable, importSummary } from './report.ts'
import { copySplits, MAX_COPIED_ROW_BYTES, streamSplits } from './shards.ts'
import { findSourceCard } from './source-card.ts'
import { type Survey, surveyOf } from './survey.ts'

export function inputOptionsOf(options: ImportOptions): InputOptions {
  return { ...readerOptionsOf(options), pair: options.pair, split: options.split, expect: ['id'] }
}

const isCopied = ({ layout, plan }: Design): boolean =>
  !layout && plan.survey.rowBytes <= MAX_COPIED_ROW_BYTES

async function writeRows(
  engine: Engine,
  draft: Draft,
  relation: Relation,
  design: Design,
  progress: OnProgress,
): Promise<Written & { roles: Roles }> {
  const { layout, texts, roles } = design
  const stored = storedColumns(design)
  if (layout) {
    const written = await layout.write(draft, streamSplits(engine, relation, design, progress), stored)
    const indexed = layout.index.map(({ name }) => name)
    return { ...written, roles: proposeRoles(written.texts, indexed) }
  }
  if (isCopied(design)) await copySplits(engine, draft, relation, design, progress)
  else
    for (const { name, rows } of streamSplits(engine, relation, design, progress))
      await draft.writeSplit(name, stored, rows)
  return { texts, roles, statistics: {}, notes: [], ...(await writePlainIndex(engine, draft, design)) }
}

async function describeFiles(files: readonly string[]): Promise<FileRecord[]> {
  const records: FileRecord[] = []
  for (const file of files) records.push(await describeFile(file))
  return records
}

/** Writes by what the first rows tell where DuckDB can check the others, and else by all of them. */
async function writeByDesign<Result>(
  designBy: (first?: Survey) => Promise<Design>,
  write: (design: Design) => Promise<Result>,
): Promise<Result> {
  const first = await designBy()
  try {
    if (first.plan.survey.isComplete || isCopied(first)) return await write(first)
  } catch (error) {
    if (!(error instanceof EngineError && error.message === SURPRISE)) throw error
  }
  return write(await designBy(first.plan.survey))
}

export async function importDataset(
  given: ImportOptions,
  context: TaskContext,
  kinds: readonly DatasetKind[],
): Promise<TaskResult<Dataset>> {
  const { progress, workspace } = context
  const hub = await findOnHub(given, workspace)
  const options = hub?.options ?? given
  const name = hub?.name ?? inputName(options.files, options.pair)
  const adoption = adoptionOf(options, workspace)
  const destination = adoption?.destination ?? (await chooseDestination(options, context, name))
  checkDestination(destination)
  await hub?.download(progress)
  const finders = await Promise.all(kinds.flatMap((kind) => kind.loadLayout?.() ?? []))

  async function build(
    input: Input,
    engine: Engine,
    relation: Relation,
    design: Design,
  ): Promise<TaskResult<Dataset>> {
    const source = await findSourceCard(hub?.card ?? options.files[0]!)
    const kind = kinds.find(({ name }) => name === design.layout?.kind) ?? tableKind
    const stored = storedColumns(design)
    const notes = [...(hub?.notes ?? [])]
    const built = await createDataset(destination, design.layout?.index ?? [], async (draft) => {
      // The checksums are taken while DuckDB writes, on its own threads.
      const inputs = describeFiles(input.files)
      inputs.catch(() => {})
      const {
        notes: layoutNotes,
        statistics,
        ...written
      } = await writeRows(engine, draft, relation, design, progress)
      notes.push(...input.notes(), ...relation.notes, ...design.plan.notes, ...layoutNotes)
      const card = ['## Columns', columnTable(stored, written), ...notes]
      if (source?.body) card.push('## The card that came with the data', source.body.replace(/^/gm, '> '))
      const fileNames = input.files.map((file) => basename(file))
      const { pair, split, text, role, language, decimal } = options
      return {
        ...written,
        kind: kind.name,
        title: options.title ?? source?.title ?? name,
        description: `Imported from ${hub?.description ?? listed(fileNames, 3)}.`,
        license: options.license ?? source?.license,
        attribution: options.attribution ?? source?.attribution ?? hub?.description,
        options: {
          imported: true,
          ...readerOptionsOf(options),
          pair,
          split,
          text,
          role,
          language,
          decimal,
          ...hub?.origin,
        },
        inputs: await inputs,
        statistics: { ...statistics, notes: [...notes] },
        card: card.join('\n\n'),
      }
    })
    const dataset = adoption ? adoption.finish(built, notes) : built
    return builtResult(dataset, importSummary(dataset.manifest, kind, stored, notes), workspace)
  }

  const onBytes = (done: number, total: number): void => progress({ stage: 'Reading', done, total })
  return withInput(options.files, { ...inputOptionsOf(options), splitOf: hub?.splitOf, onBytes }, (input) =>
    withRelation(input, options, (engine, relation) => {
      async function designBy(first?: Survey): Promise<Design> {
        if (first) progress({ stage: 'Checking every row', done: 0 })
        return designOf(await surveyOf(engine, relation, first), input, options, finders)
      }
      return writeByDesign(designBy, (design) => build(input, engine, relation, design))
    }),
  )
}
