import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { freshFolder, WORK } from './harness.ts'

export const RELEASE = 'f3acbf7'

/** The command of the last release: in the built copy that HEXAPLA_RELEASED names, or built from git on first use. */
export function releasedCommand(): string {
  const given = process.env.HEXAPLA_RELEASED
  const folder = resolve(given ?? join(WORK, `release-${RELEASE}`))
  if (!given && !existsSync(join(folder, '.next', 'BUILD_ID'))) {
    const archive = join(freshFolder(`release-${RELEASE}`), 'source.tar')
    execFileSync('git', ['archive', '--output', archive, RELEASE], { cwd: join(import.meta.dirname, '..') })
    execFileSync('tar', ['-xf', archive], { cwd: folder })
    execFileSync('npm', ['ci'], { cwd: folder, stdio: ['ignore', 2, 2] })
  }
  return join(folder, 'dist/cli/main.js')
}
