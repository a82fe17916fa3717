import { ReadableFiles } from '../../workspace/readable.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { setJobQueue } from './current.ts'
import { JobQueue } from './queue.ts'

/** Gives the app its queue. `allowed` are the folders that jobs may read, beside the workspace. */
export function startJobs(workspace: Workspace, allowed: readonly string[]): void {
  setJobQueue(new JobQueue(workspace, new ReadableFiles(workspace, allowed)))
}
