import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../base/errors.ts'
import { randomToken } from '../workspace/links.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** Made at the first start and kept, so that the owner's link and scripts outlive a restart. */
export function ownerToken(workspace: Workspace): string {
  const file = join(workspace.root, 'owner-token')
  if (!existsSync(file)) {
    mkdirSync(workspace.root, { recursive: true })
    writeFileSync(file, `${randomToken()}\n`, { mode: 0o600, flush: true })
  }
  const token = readFileSync(file, 'utf8').trim()
  if (!/^[\w-]{32,}$/.test(token)) throw new InputError(`${file} is damaged. Delete it to get a new token.`)
  return token
}
