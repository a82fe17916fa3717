import { counted, formatCount } from '../base/format.ts'
import type { Dataset } from '../dataset/manifest.ts'
import { openDataset } from '../dataset/open.ts'
import { openDatasets } from '../workspace/datasets.ts'
import type { FindStranded } from '../workspace/stranded.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { datasetOf, findReview } from './review/builds.ts'
import { keepSample } from './review/owner.ts'
import { readRecords, type VerdictRecord } from './review/records.ts'
import { workspaceOf } from './review/state.ts'
import { listReviews } from './review/store.ts'

export interface StrandedReview {
  id: string
  /** Its dataset's last name, if that is known. */
  name?: string
  verdicts: number
}

/** The verdicts that hold in a dataset. Copies the text that they need, where release 0.1 did not. */
async function secureVerdicts(workspace: Workspace, dataset: Dataset): Promise<VerdictRecord[]> {
  const review = await findReview(workspace, dataset)
  if (!review) return []
  await keepSample(workspace, review, dataset)
  const records = await readRecords(workspace, review, dataset)
  return records.filter(({ link, judgement }) => link && judgement)
}

/** Call it before a build. What it gives says, afterwards, what became of the verdicts on the dataset replaced. */
export async function watchRebuild(
  given: Workspace,
  folder: string,
): Promise<(rebuilt: Dataset) => Promise<string[]>> {
  const replaced = await openDataset(folder).catch(() => undefined)
  const workspace = replaced ? await workspaceOf(given, replaced) : given
  // A damaged dataset must not stand in the way of its own rebuild.
  const before = replaced && (await secureVerdicts(workspace, replaced).catch(() => undefined))
  return async (rebuilt) => {
    if (!before?.length) return []
    const after = await secureVerdicts(workspace, rebuilt)
    const idOf = ({ link, key }: VerdictRecord): string => `${link} ${key}`
    const holding = new Set(after.map(idOf))
    const lost = before.filter((record) => !holding.has(idOf(record))).length
    const verdicts = counted(before.length, 'verdict')
    if (lost === 0) return [`The review goes on, with all of its ${verdicts}.`]
    return [
      `Of the review’s ${verdicts}, ${formatCount(lost)} no longer hold, since their text or bracket changed. \`hexapla gloss verdicts\` exports them.`,
    ]
  }
}

export const findStranded: FindStranded = async (dataset, given, change) => {
  const workspace = await workspaceOf(given, dataset)
  const records = await secureVerdicts(workspace, dataset)
  const hasCopy = (await openDatasets(workspace)).some(
    ({ folder, manifest }) => folder !== dataset.folder && manifest.hash === dataset.manifest.hash,
  )
  if (records.length === 0 || hasCopy) return []
  const reviewers = new Set(records.map(({ link }) => link)).size
  const work = `It has ${counted(records.length, 'verdict')} by ${counted(reviewers, 'reviewer')}.`
  return [
    change === 'replace'
      ? `${work} Each will hold if its line and its bracket stay the same. Any others stay listed, and can be exported.`
      : `${work} They will stay listed, and can be exported, but the reviewers’ links will show nothing.`,
  ]
}

/** The reviews with verdicts whose dataset is gone. */
export async function strandedReviews(workspace: Workspace): Promise<StrandedReview[]> {
  const stranded: StrandedReview[] = []
  for (const review of listReviews(workspace)) {
    if (await datasetOf(workspace, review)) continue
    const { length } = await readRecords(workspace, review)
    if (length > 0) stranded.push({ id: review.id, name: review.builds[0]!.name, verdicts: length })
  }
  return stranded
}
