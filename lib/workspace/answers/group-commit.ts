import { isInputError } from '../../base/errors.ts'
import type { Workspace } from '../workspace.ts'
import { answersDatabase } from './store.ts'

interface Waiting {
  work: () => unknown
  resolve: (result: unknown) => void
  reject: (error: unknown) => void
}

/** The turns of the event loop for which a group may go on growing. */
const MAX_TURNS = 32

const groups = new Map<string, Waiting[]>()

function commit(workspace: Workspace, group: Waiting[]): void {
  groups.delete(workspace.database)
  const attempt = ({ work, resolve, reject }: Waiting): (() => void) => {
    try {
      const result = work()
      return () => resolve(result)
    } catch (error) {
      if (!isInputError(error)) throw error
      return () => reject(error)
    }
  }
  try {
    for (const settle of answersDatabase(workspace).transaction(() => group.map(attempt))) settle()
  } catch (error) {
    for (const { reject } of group) reject(error)
  }
}

/** Node accepts one connection a turn, so a newcomer would wait long if every turn ended in a commit. */
function commitWhenQuiet(workspace: Workspace, group: Waiting[], size = 0, turns = 0): void {
  if (group.length === size || turns === MAX_TURNS) commit(workspace, group)
  else setImmediate(commitWhenQuiet, workspace, group, group.length, turns + 1)
}

/**
 * Does `work` in one transaction with all that arrives along with it, so that a crowd waits for
 * the disk once. It resolves when that is on disk. `work` may refuse with an InputError, before it writes.
 */
export function inGroupCommit<Result>(workspace: Workspace, work: () => Result): Promise<Result> {
  if (!groups.has(workspace.database)) {
    const group: Waiting[] = []
    groups.set(workspace.database, group)
    setImmediate(commitWhenQuiet, workspace, group)
  }
  return new Promise<unknown>((resolve, reject) => {
    groups.get(workspace.database)!.push({ work, resolve, reject })
  }) as Promise<Result>
}
