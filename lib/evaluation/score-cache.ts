import { readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { Checksum } from '../base/checksum.ts'
import type { OnProgress } from '../base/progress.ts'
import { VERSION } from '../base/version.ts'
import { writeWholeFile } from '../dataset/staging.ts'
import { METRICS } from '../metrics/metrics.ts'
import { openDatasets } from '../workspace/datasets.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { isInWorkspace } from './scope.ts'
import { scoreSystems, type SystemScores } from './scoring.ts'
import type { Contestant } from './segments.ts'
import { isAttachedFile } from './store.ts'
import type { TestSet } from './test-set.ts'

/** Raise it when a count or a flag changes its meaning. */
const REVISION = 2

const folderOf = ({ cache }: Workspace): string => join(cache, 'scores')

/** Begins with the content and the outputs that it is of, so that it can be cleared with either. */
function fileName(
  { hash, references, language }: TestSet,
  { key = 'column', column, direction }: Contestant,
): string {
  const settings = [
    VERSION,
    REVISION,
    METRICS.map((metric) => metric.key),
    references,
    language,
    column,
    direction,
  ]
  return [encodeURIComponent(hash), key, new Checksum().update(JSON.stringify(settings)).hex()].join('_')
}

async function clearStale(workspace: Workspace): Promise<void> {
  const hashes = new Set((await openDatasets(workspace)).map(({ manifest }) => manifest.hash))
  for (const name of await readdir(folderOf(workspace))) {
    const [hash, key] = name.split('_')
    if (key === undefined || (hashes.has(hash!) && (key === 'column' || isAttachedFile(workspace, key))))
      continue
    await rm(join(folderOf(workspace), name), { force: true })
  }
}

/** `scoreSystems`, through the workspace's cache if the test set is one of its datasets. */
export async function scoresOf(
  set: TestSet,
  systems: readonly Contestant[],
  progress?: OnProgress,
): Promise<SystemScores[]> {
  if (!set.scope || !isInWorkspace(set.scope)) return scoreSystems(set, systems, progress)
  const { workspace } = set.scope
  const pathOf = (system: Contestant): string => join(folderOf(workspace), fileName(set, system))
  const scores = new Map<Contestant, SystemScores>()
  for (const system of systems) {
    // What is absent or damaged is scored again.
    await readFile(pathOf(system))
      .then((bytes) => scores.set(system, deserialize(bytes) as SystemScores))
      .catch(() => {})
  }
  const unscored = systems.filter((system) => !scores.has(system))
  if (unscored.length > 0) {
    const fresh = await scoreSystems(set, unscored, progress)
    for (const [index, system] of unscored.entries()) {
      scores.set(system, fresh[index]!)
      // A full or read-only disk costs only time.
      await writeWholeFile(pathOf(system), (draft) => writeFile(draft, serialize(fresh[index]))).catch(
        () => {},
      )
    }
    await clearStale(workspace).catch(() => {})
  }
  return systems.map((system) => scores.get(system)!)
}
