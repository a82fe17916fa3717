import { existsSync, mkdirSync } from 'node:fs'
import { addDemoCampaign } from '../ratings/demo.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { KINDS } from './kinds.ts'

/** Fills a workspace that has never held a dataset with examples, made by the real builders. */
export async function addDemoIfNew(workspace: Workspace): Promise<void> {
  if (existsSync(workspace.datasets)) return
  mkdirSync(workspace.datasets, { recursive: true })
  await Promise.all(KINDS.map((kind) => kind.buildDemo?.({ workspace, progress: () => {} })))
  await addDemoCampaign(workspace)
}
