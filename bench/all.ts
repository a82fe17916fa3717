// Runs every benchmark in turn, and prints each one's tables. Its arguments name some of them, or are `--full`.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'

const PARTS = [
  'chains',
  'browser',
  'browser-release',
  'import',
  'ratings',
  'first-rating',
  'campaigns',
  'divided-campaign',
  'mqm-presses',
  'rating-power',
  'crowd',
  'gloss',
  'gloss-apply',
  'mirror',
  'study',
  'evaluation',
  'audit',
  'evaluation-chains',
]
const HAVE_FULL_SIZE = ['chains', 'browser', 'browser-release']

const given = process.argv.slice(2)
const named = given.filter((argument) => argument !== '--full')
for (const part of named.length > 0 ? named : PARTS) {
  console.log(`\n## ${part}\n`)
  const size = given.includes('--full') && HAVE_FULL_SIZE.includes(part) ? ['--full'] : []
  const script = join(import.meta.dirname, `${part}.ts`)
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script, ...size], { stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
