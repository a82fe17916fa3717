// npm runs this after an install in a clone, before a pack, and twice for an install from git. It builds only when
// a source is newer than the last build.
import { execSync } from 'node:child_process'
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'

const SOURCE_FOLDERS = ['app', 'components', 'lib', 'scripts', 'site']
const SETTINGS = [
  'package.json',
  'next.config.mjs',
  'postcss.config.mjs',
  'tsconfig.json',
  'tsconfig.lib.json',
]
const OUTPUTS = ['dist/cli/main.js', 'dist/site/index.html', '.next/BUILD_ID']

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

const sources = SOURCE_FOLDERS.flatMap((folder) => [
  folder,
  ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
])
if (Math.max(...[...sources, ...SETTINGS].map(changedAt)) > Math.min(...OUTPUTS.map(changedAt))) {
  // The compiler would leave behind what a deleted source once made.
  rmSync('dist', { recursive: true, force: true })
  // Standard output is for the name of the tarball, which scripts read.
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] })
}
