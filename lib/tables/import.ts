import { basename } from 'node:path'
import { describeFile, type FileRecord } from '../base/checksum.ts'
import { listed } from '../base/format.ts'
import { createDataset, type Description } from '../dataset/create.ts'
import type { Draft } from '../dataset/draft.ts'
import { storedColumns } from '../dataset/layout.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { checkDestination } from '../dataset/staging.ts'
import { builtResult, destinationOf } from '../workspace/destination.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { type Design, writeByDesign } from './design.ts'
import { adoptionOf } from './dropped.ts'
import { findFiles, inputName } from './files.ts'
import { openInputs } from './inputs.ts'
import type { ImportOptions } from './options.ts'
import { columnTable, importSummary } from './report.ts'
import { findSourceCard } from './source-card.ts'
import { Survey } from './survey.ts'

async function describeFiles(files: readonly string[], { progress }: TaskContext): Promise<FileRecord[]> {
  const records: FileRecord[] = []
  for (const file of files) {
    progress({ stage: 'Taking checksums', done: records.length, total: files.length })
    records.push(await describeFile(file))
  }
  return records
}

export async function importDataset(
  options: ImportOptions,
  context: TaskContext,
  kinds: readonly DatasetKind[],
): Promise<TaskResult<Dataset>> {
  const { encoding, headerRow, sheet, text } = options
  const adoption = adoptionOf(options, context.workspace)
  const destination =
    adoption?.destination ?? destinationOf(options, context.workspace, inputName(options.files))
  checkDestination(destination)

  const fileNotes: string[] = []
  const files = findFiles(options.files, fileNotes)
  const inputs = await openInputs(files, { encoding, headerRow, sheet }, context.progress)
  const source = await findSourceCard(options.files[0]!)

  async function fill(draft: Draft, design: Design): Promise<Description> {
    const { layout, splits } = design
    const stored = storedColumns(layout)
    const { notes: layoutNotes, statistics, ...written } = await layout.write(draft, splits, stored)
    const notes = [...fileNotes, ...inputs.notes(), ...design.notes, ...layoutNotes]
    const card = ['## Columns', columnTable(stored, written.texts), ...notes]
    if (source?.body) card.push('## The card that came with the data', source.body.replace(/^/gm, '> '))
    return {
      ...written,
      kind: layout.kind,
      title: options.title ?? source?.title ?? inputName(options.files),
      description: `Imported from ${listed(
        files.map((file) => basename(file)),
        3,
      )}.`,
      license: options.license ?? source?.license,
      attribution: options.attribution ?? source?.attribution,
      options: { imported: true, encoding, headerRow, sheet, text },
      inputs: await describeFiles(files, context),
      statistics: { ...statistics, notes },
      card: card.join('\n\n'),
    }
  }

  const finders = await Promise.all(kinds.flatMap((kind) => kind.loadLayout?.() ?? []))
  return writeByDesign(new Survey(inputs), { text, finders }, async (design) => {
    const built = await createDataset(destination, design.layout.index, (draft) => fill(draft, design))
    const notes = [...(built.manifest.statistics.notes as string[])]
    const dataset = adoption ? adoption.finish(built, notes) : built
    const summary = importSummary(
      dataset.manifest,
      kinds.find(({ name }) => name === design.layout.kind)!,
      storedColumns(design.layout),
      notes,
    )
    return builtResult(dataset, summary, context.workspace)
  })
}
