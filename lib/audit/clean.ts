import { groupBy, sum } from '../base/collections.ts'
import { InputError } from '../base/errors.ts'
import { counted, formatCount, formatTable, headingOf } from '../base/format.ts'
import type { Row } from '../base/row.ts'
import { createDataset } from '../dataset/create.ts'
import type { IndexEntry } from '../dataset/draft.ts'
import { type Layout, type Split, storedColumns, writeSplits } from '../dataset/layout.ts'
import { type Dataset, storedFiles } from '../dataset/manifest.ts'
import { columnsOf } from '../dataset/parquet-writer.ts'
import { readColumns, readStored } from '../dataset/read.ts'
import { refuseIfDamaged } from '../dataset/verify.ts'
import { builtResult, chooseDestination } from '../workspace/destination.ts'
import type { TaskContext, TaskResult } from '../workspace/task.ts'
import { runAudit } from './audit.ts'
import { type Change, Cleaner } from './cleaner.ts'
import { FLAG_LABELS } from './flags.ts'
import type { CleanOptions } from './options.ts'
import { type AuditSummary, findAudit } from './results.ts'
import type { AuditScope, Rewriter } from './scope.ts'

const CHANGES = 'changes'
const CHANGE_COLUMNS = columnsOf({
  id: 'text',
  line: 'int32',
  split: 'string',
  change: 'string',
  reason: 'string',
})
const COMMON_INDEX = ['id', '_preview', '_shard', '_row']

/** A row on its way to the new dataset carries its index entry. */
const ENTRY = Symbol('entry')
type Carried = Row & { id: string; [ENTRY]?: IndexEntry }

async function layoutOf(dataset: Dataset, rewriter: Rewriter | undefined): Promise<Layout> {
  const { kind, texts, facets, measures, index, tables } = dataset.manifest
  const columns = (await readColumns(dataset))
    .filter(({ name }) => name !== 'id')
    .map((column) => ({ ...column, key: column.name }))
  if (rewriter) {
    // A layout tells a language's column by its being a string.
    const layout = rewriter.findLayout(
      columns.map((column) => (column.type === 'text' ? { ...column, type: 'string' } : column)),
    )
    if (layout) return layout
  }
  if (rewriter || tables.some(({ path }) => path !== `${CHANGES}.parquet`))
    throw new InputError(
      `${dataset.name} cannot be cleaned as it is. Export its rows, and import them as a table.`,
    )
  return {
    kind,
    columns,
    index: (await readColumns(dataset, index.path)).filter(({ name }) => !COMMON_INDEX.includes(name)),
    async write(draft, splits, stored) {
      await writeSplits(draft, splits, stored, (row: Carried) => row[ENTRY]!)
      return { texts, facets, measures, statistics: {}, notes: [] }
    },
  }
}

/** The index entry of a row whose text has changed. */
function refreshed(entry: IndexEntry, row: Row, { manifest }: Dataset): IndexEntry {
  const _preview = String(row[manifest.texts[0]!.column] ?? '')
  return { ...entry, _preview, ...('characters' in row ? {} : { characters: _preview.length }) }
}

/** The counts for the manifest, and the same in words. */
function account(changes: readonly Change[], { unit, total, against }: AuditSummary): [object, string[]] {
  const groups = [...groupBy(changes, ({ split, change, reason }) => [change, reason, split].join()).values()]
  const counts = groups.map(([first], index) => {
    const { change, reason, split } = first!
    return { change, reason, split, count: groups[index]!.length }
  })
  const dropped = sum(counts, ({ change, count }) => (change === 'dropped' ? count : 0))
  const kept = total - dropped
  const rows = counts.map(({ change, reason, split, count }) => [
    headingOf(change),
    reason === 'decision' ? 'A person’s decision' : FLAG_LABELS[reason],
    split,
    count,
  ])
  const text = [
    `Kept ${formatCount(kept)} of ${counted(total, unit)}, and dropped ${formatCount(dropped)}.`,
    ...(rows.length > 0 ? [formatTable(['Change', 'Reason', 'Split', `${headingOf(unit)}s`], rows)] : []),
    ...(against ? [`Leaks were also sought in ${against}.`] : []),
    `\`${CHANGES}.parquet\` names each ${unit} that was dropped or changed.`,
  ]
  return [{ unit, read: total, kept, dropped, changes: counts }, text]
}

/** The `clean` command. It goes by the dataset's last audit, and makes one if there is none. */
export async function cleanDataset(
  scope: AuditScope,
  options: CleanOptions,
  context: TaskContext,
  rewriter?: Rewriter,
): Promise<TaskResult<Dataset>> {
  const { dataset } = scope
  const { manifest } = dataset
  const destination = await chooseDestination(options, context, `${dataset.name}-clean`)
  const layout = await layoutOf(dataset, rewriter)
  await refuseIfDamaged(dataset, storedFiles(manifest))
  const audit =
    (!options.against && findAudit(scope)) || (await runAudit(scope, options.against, context.progress))
  const cleaner = new Cleaner(scope, audit, options)
  const entries = readStored<IndexEntry>(dataset, manifest.index.path)

  let done = 0
  async function* rowsOf(split: string): AsyncGenerator<Carried> {
    for (const { path } of manifest.shards.filter((shard) => shard.split === split)) {
      for await (const row of readStored(dataset, path)) {
        const entry: IndexEntry = (await entries.next()).value
        const cleaned = await cleaner.clean(row, split)
        context.progress({ stage: 'Writing', done: ++done, total: manifest.rows })
        if (cleaned === row) yield Object.assign(row as Carried, { [ENTRY]: entry })
        else if (cleaned)
          yield {
            ...(rewriter?.amend(cleaned) ?? cleaned),
            id: entry.id,
            [ENTRY]: refreshed(entry, cleaned, dataset),
          }
      }
    }
  }
  const splits = [...new Set(manifest.shards.map(({ split }) => split))].map((name): Split => ({
    name,
    rows: rowsOf(name),
  }))

  let report: string[] = []
  const built = await createDataset(destination, layout.index, async (draft) => {
    const { notes, statistics, facets, measures } = await layout.write(draft, splits, storedColumns(layout))
    await draft.writeTable(CHANGES, CHANGE_COLUMNS, cleaner.changes)
    const [cleaning, text] = account(cleaner.changes, audit)
    report = [...text, ...notes]
    const { drop, mendLetters } = options
    return {
      kind: manifest.kind,
      title: options.title ?? `${manifest.title}, cleaned`,
      description: `A cleaned copy of ${dataset.name}.`,
      license: options.license ?? manifest.license,
      attribution: options.attribution ?? manifest.attribution,
      texts: manifest.texts,
      roles: manifest.roles,
      facets,
      measures,
      options: {
        ...manifest.options,
        cleaned: { from: manifest.hash, drop, mendLetters, against: audit.against },
      },
      inputs: manifest.shards.map(({ path, bytes, xxh3 }) => ({ name: path, bytes, xxh3 })),
      statistics: { ...statistics, cleaning },
      card: ['## Cleaning', ...report].join('\n\n'),
    }
  })
  return builtResult(built, report.join('\n\n'), context.workspace)
}
