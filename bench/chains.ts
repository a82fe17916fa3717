// The chain builder beside the reference script, and alone at the real corpus's size.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sum } from '../lib/base/collections.ts'
import { formatBytes, formatCount, formatTable } from '../lib/base/format.ts'
import { realPath } from '../lib/testing/files.ts'
import { freshFolder, HEXAPLA, median, peerEnvironment, type Run, speedUp, timeCommand } from './harness.ts'
import { AT_FULL_SIZE, FULL_LINES, unCorpus } from './un-corpus.ts'

const ROUNDS = 3

interface Build extends Run {
  out: string
  bytes: number
}

function timeBuild(name: string, command: (out: string) => string[]): Build {
  const out = join(freshFolder(name), 'chains')
  const run = timeCommand(command(out))
  const files = readdirSync(out, { recursive: true, encoding: 'utf8' })
  return { ...run, out, bytes: sum(files, (file) => statSync(join(out, file)).size) }
}

const secondsOf = (runs: Run[]): number => median(runs.map(({ seconds }) => seconds))

function cellsOf(builds: Build[]): string[] {
  const peak = Math.max(...builds.map(({ peakMegabytes }) => peakMegabytes))
  return [`${secondsOf(builds).toFixed(2)} s`, `${formatCount(peak)} MB`, formatBytes(builds[0]!.bytes)]
}

function measure(lines: number, flags: string[]): string[] {
  const prefix = unCorpus(lines)
  const reference = [
    join(peerEnvironment('chains'), 'python'),
    realPath('tools/reference_chains.py'),
    'build',
  ]
  const [ours, theirs]: [Build[], Build[]] = [[], []]
  // The reference holds its whole output in memory, which at full size is more than most machines have.
  const isFull = lines === FULL_LINES
  for (let round = 0; round < (isFull ? 1 : ROUNDS); round++) {
    if (!isFull) theirs.push(timeBuild('chains-peer', (out) => [...reference, prefix, out, ...flags]))
    ours.push(timeBuild('chains', (out) => [...HEXAPLA, 'build', 'chains', prefix, '--out', out, ...flags]))
  }
  return [
    formatCount(lines) + (flags.length > 0 ? ', split' : ''),
    ...cellsOf(ours),
    `${timeCommand([...HEXAPLA, 'verify', ours[0]!.out]).seconds.toFixed(2)} s`,
    ...(isFull ? ['–', '–', '–', '–'] : [...cellsOf(theirs), speedUp(secondsOf(theirs), secondsOf(ours))]),
  ]
}

const rows = [100_000, 1_000_000, ...(AT_FULL_SIZE ? [FULL_LINES] : [])].flatMap((lines) =>
  [[], ['--split-documents']].map((flags) => measure(lines, flags)),
)
freshFolder('chains')
console.log(
  formatTable(
    ['Lines', 'Build', 'Memory', 'Output', 'Verify', 'Reference', 'Its memory', 'Its output', 'Faster by'],
    rows,
  ),
)
const starts = Array.from({ length: 5 }, () => timeCommand([...HEXAPLA, '--version']))
console.log(`\nThe command starts in ${secondsOf(starts).toFixed(2)} s.`)
