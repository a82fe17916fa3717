// Likelihood scoring beside lm-evaluation-harness: the same model, in float32, on the same prompts and rotations.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sum } from '../lib/base/collections.ts'
import { formatTable } from '../lib/base/format.ts'
import { drawSample } from '../lib/metrics/sample.ts'
import type { Item, ItemText, Side } from '../lib/mirror/item.ts'
import { readItems } from '../lib/mirror/items/read.ts'
import { defaultPrompt, rotationPrompts } from '../lib/mirror/prompts.ts'
import { realPath } from '../lib/testing/files.ts'
import { freshFolder, peerEnvironment, speedUp, timeCommand, WORK } from './harness.ts'

const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct'
const PROMPTS = { native: defaultPrompt('pl', 'native'), pivot: defaultPrompt('en', 'pivot') }
const SENTENCES_IN_A_PASSAGE = 4

interface Timings {
  startUp: number
  runs: { seconds: number; probabilities: number[] }[]
}

async function drawn(file: string, part: string, size: number): Promise<ItemText[]> {
  const { items } = await readItems(realPath('data/mcq', file), { part })
  return drawSample(items, { size, seed: 'bench', idOf: ({ id }) => id }).map(({ text }) => text)
}

const promptsOf = (texts: ItemText[], side: Side): string[][] =>
  texts.map((text) => rotationPrompts({ native: text, pivot: text } as Item, side, PROMPTS)!)

/** Belebele's passages come from FLORES too. */
function withPassages(texts: ItemText[]): ItemText[] {
  const sentences = readFileSync(realPath('data/mt-pl-en/flores-test.pl'), 'utf8').split('\n')
  return texts.map((text) => ({ ...text, passage: sentences.splice(0, SENTENCES_IN_A_PASSAGE).join(' ') }))
}

const workloads = {
  'Driving test, 3 options, both languages': [
    ...promptsOf(await drawn('driving/items.jsonl', 'pl', 12), 'native'),
    ...promptsOf(await drawn('driving/items.jsonl', 'en_official', 12), 'pivot'),
  ],
  'EXAMS, 4 options': promptsOf(await drawn('exams/dev_pl.jsonl', 'pl', 12), 'native'),
  'EXAMS after a passage, as in Belebele': promptsOf(
    withPassages(await drawn('exams/dev_pl.jsonl', 'pl', 4)),
    'native',
  ),
}
const file = join(freshFolder('mirror'), 'workloads.json')
writeFileSync(file, JSON.stringify(Object.values(workloads)))

const python = join(peerEnvironment('mirror'), 'python')
const ourRun =
  'source .ci/setup/local-model.sh >&2 && node --import tsx bench/mirror-ours.ts "$HEXAPLA_MODEL" "$0"'
const ours = JSON.parse(
  execFileSync('bash', ['-ec', ourRun, file], {
    cwd: join(import.meta.dirname, '..'),
    env: { HEXAPLA_CACHE: WORK, ...process.env, HEXAPLA_PYTHON: python },
    encoding: 'utf8',
  }),
) as Timings
const peer = JSON.parse(
  timeCommand([python, join(import.meta.dirname, 'mirror-peer.py'), MODEL, file]).output,
) as Timings

const timeRow = (name: string, our: number, their: number): string[] => [
  name,
  our.toFixed(1),
  their.toFixed(1),
  speedUp(their, our),
]
const scoring = ({ runs }: Timings): number => sum(runs, ({ seconds }) => seconds)
const theirs = peer.runs.flatMap(({ probabilities }) => probabilities)
const differences = ours.runs
  .flatMap(({ probabilities }) => probabilities)
  .map((value, index) => Math.abs(value - theirs[index]!))

console.log(
  formatTable(
    ['Seconds', 'Hexapla', 'lm-evaluation-harness', 'Ratio'],
    [
      ...Object.entries(workloads).map(([name, items], index) =>
        timeRow(
          `${name} (${items.flat().length} prompts)`,
          ours.runs[index]!.seconds,
          peer.runs[index]!.seconds,
        ),
      ),
      timeRow('All the scoring', scoring(ours), scoring(peer)),
      timeRow('Start-up', ours.startUp, peer.startUp),
      timeRow('Start-up and scoring', ours.startUp + scoring(ours), peer.startUp + scoring(peer)),
    ],
  ),
)
console.log(
  `\n${MODEL} in float32, on every core. The peer has the better of batch sizes 1 and 8 on each workload. ` +
    `The largest difference in a letter’s probability is ${Math.max(...differences).toFixed(4)}.`,
)
