import { Refusal } from '../base/errors.ts'
import { counted, listed } from '../base/format.ts'
import { datasetFolder, openDatasets } from '../workspace/datasets.ts'
import type { DatasetKind } from '../workspace/kind.ts'
import type { DatasetChange } from '../workspace/stranded.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { attachedSystems } from './attached.ts'
import { isInWorkspace, type Scope, scopeOf } from './scope.ts'
import { adoptOrphans, type AttachedSystem, removeSystem, storedSystems } from './store.ts'

/** A system with outputs that no dataset can use. */
export interface StrandedSystem {
  id: string
  name: string
  language: string
  /** The dataset that it was attached to, if that is known. */
  dataset?: string
  /** That dataset is deleted, rather than rebuilt. */
  isGone: boolean
  /** Unknown for a system that the first release stored. */
  outputs?: number
}

/** Reading the systems also records their sources, if the first release stored them without. */
export async function strandedBy(scope: Scope, change: DatasetChange): Promise<string[]> {
  const systems = isInWorkspace(scope) ? await attachedSystems(scope) : []
  if (systems.length === 0) return []
  const { name, manifest } = scope.dataset
  const outputs = `The outputs of ${counted(systems.length, 'system')} (${listed(
    systems.map((system) => system.name),
    5,
  )})`
  if (change === 'replace') {
    return [
      `${outputs} hold only where the source text stays the same. The rest stay listed, and can be exported.`,
    ]
  }
  const copy = (await openDatasets(scope.workspace)).find(
    (other) => other.name !== name && other.manifest.hash === manifest.hash,
  )
  return copy
    ? [`${outputs} pass to ${copy.name}, which has the same content.`]
    : [`${outputs} will have no dataset. They stay listed under the datasets, and can be exported.`]
}

const orphansOf = (workspace: Workspace): ReturnType<typeof storedSystems> =>
  storedSystems(workspace).filter(({ owner }) => !datasetFolder(workspace, owner))

function listing({ id, name, direction }: AttachedSystem): Pick<StrandedSystem, 'id' | 'name' | 'language'> {
  return { id, name, language: direction.target.language }
}

export async function strandedSystems(
  workspace: Workspace,
  kinds: readonly DatasetKind[],
): Promise<StrandedSystem[]> {
  if (storedSystems(workspace).length === 0) return []
  const rebuilt: StrandedSystem[] = []
  for (const dataset of await openDatasets(workspace)) {
    await adoptOrphans(workspace, dataset)
    const stored = storedSystems(workspace, dataset.name)
    if (stored.every(({ fits, stranded }) => fits === dataset.manifest.hash && !stranded)) continue
    for (const system of await attachedSystems(await scopeOf(workspace, dataset, kinds))) {
      if (system.stranded > 0)
        rebuilt.push({ ...listing(system), dataset: dataset.name, isGone: false, outputs: system.stranded })
    }
  }
  const orphans = orphansOf(workspace).map((system) => ({
    ...listing(system),
    dataset: system.owner.split('/')[0] || undefined,
    isGone: true,
    outputs: system.outputs === undefined ? undefined : system.outputs + (system.stranded ?? 0),
  }))
  return [...orphans, ...rebuilt]
}

function refuseAbsent(): never {
  throw new Refusal(404, 'Those outputs have been replaced or removed.')
}

/** `isGone` if no dataset has it. */
export function requireStored(workspace: Workspace, id: string): AttachedSystem & { isGone: boolean } {
  const orphan = orphansOf(workspace).find((system) => system.id === id)
  const system = orphan ?? storedSystems(workspace).find((other) => other.id === id) ?? refuseAbsent()
  return { ...system, isGone: orphan !== undefined }
}

/** Only a system without a dataset is removed here. */
export function removeOrphan(workspace: Workspace, id: string): void {
  const system = orphansOf(workspace).find((orphan) => orphan.id === id) ?? refuseAbsent()
  removeSystem(workspace, system.owner, system)
}
