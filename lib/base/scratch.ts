import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const folders = new Set<string>()

function remove(folder: string): void {
  folders.delete(folder)
  rmSync(folder, { recursive: true, force: true })
}

process.once('exit', () => folders.forEach(remove))

/** A temporary folder for work that no one function encloses. At the latest, it goes when the process exits. */
export function scratchFolder(): { folder: string; remove: () => void } {
  const folder = mkdtempSync(join(tmpdir(), 'hexapla-'))
  folders.add(folder)
  return { folder, remove: () => remove(folder) }
}
