// The gloss builder beside spaCy and eflomal, then the builder and its views at the published dataset's size.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatTable } from '../lib/base/format.ts'
import { browseChunks } from '../lib/gloss/browse.ts'
import { readGlossary } from '../lib/gloss/glossary.ts'
import { openGloss, readChunks } from '../lib/gloss/read.ts'
import { queueOf } from '../lib/gloss/review/queues.ts'
import { locationOf } from '../lib/gloss/review/verdicts.ts'
import { agreementWithSpacy } from '../lib/gloss/testing/spacy-agreement.ts'
import { realPath } from '../lib/testing/files.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { spacyModel, TOKENIZER, twi, WORKSPACE } from './gloss-setup.ts'
import {
  freshFolder,
  HEXAPLA,
  millisecondsOf,
  peerEnvironment,
  type Run,
  speedUp,
  timeCommand,
} from './harness.ts'

const folder = freshFolder('gloss')

type Scores = Record<'precision' | 'recall' | 'f1', number>

function build(name: string, ...options: string[]): Run {
  return timeCommand([
    ...HEXAPLA,
    'build',
    'gloss',
    ...options,
    '--out',
    join(folder, name),
    '--data',
    WORKSPACE,
  ])
}

function qualityRows(python: string, language: string): string[][] {
  const [tool, data] = [realPath('tools/score_terms.py'), realPath('data/alignment', language)]
  const documents = join(folder, `${language}.jsonl`)
  writeFileSync(documents, execFileSync(python, [tool, 'documents', data]))
  build(language, documents, '--tokenizer', 'words', '--keep-copies')
  const scored = execFileSync(python, [tool, 'score', data, join(folder, language)], { encoding: 'utf8' })
  const { product, eflomal } = JSON.parse(scored) as Record<'product' | 'eflomal', Scores>
  return Object.entries({ Hexapla: product, eflomal }).map(([name, { precision, recall, f1 }]) => {
    const wrong = (recall * (100 - precision)) / precision
    return [`${language}, ${name}`, ...[precision, recall, f1, wrong].map((figure) => figure.toFixed(1))]
  })
}

function compareWithPeers(): Run {
  const python = join(peerEnvironment('gloss'), 'python')
  const quality = ['es', 'hu'].flatMap((language) => qualityRows(python, language))
  console.log(
    formatTable(['XL-WA test', 'Precision', 'Recall', 'F1', 'Wrong brackets per 100 phrases'], quality),
  )
  console.log(`\nNoun phrases against spaCy’s: F1 ${agreementWithSpacy().toFixed(3)}\n`)

  // The first build downloads the tokenizer.
  build('warm', join(folder, 'es.jsonl'), '--tokenizer', TOKENIZER)
  const files = [
    'mafand/train.tsv',
    'mafand/dev.tsv',
    'akuapem/verified_data.csv',
    'afriqa/queries.afriqa.twi.en.dev.json',
  ]
  const ours = build(
    'twi',
    ...[...files, 'storybooks/en', 'storybooks/tw-asan'].map(twi),
    ...['--english-column', 'translated_question', '--twi-column', 'question', '--keep-copies'],
    ...['--dictionary', twi('gatitos/en_ak.tsv'), '--tokenizer', TOKENIZER],
  )
  const peer = timeCommand([
    python,
    join(import.meta.dirname, 'gloss-peer.py'),
    spacyModel(),
    join(folder, 'twi'),
    folder,
  ])
  console.log(
    formatTable(
      ['All of the Twi data', 'Seconds', 'Peak MB', 'Speed'],
      [
        [
          'Hexapla, the whole build',
          ours.seconds.toFixed(1),
          ours.peakMegabytes,
          speedUp(peer.seconds, ours.seconds),
        ],
        ['spaCy and eflomal', peer.seconds.toFixed(1), peer.peakMegabytes, '1.0×'],
      ],
    ),
  )
  return ours
}

/** News sentences, reused. Each round's mark keeps its lines distinct and the vocabulary growing, as in real text. */
function buildAtPublishedSize(): Run {
  const pairs = readFileSync(twi('mafand/train.tsv'), 'utf8').trim().split('\n').slice(1)
  const mark = (number: number): string =>
    number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit]!)
  let next = 0
  const documents = Array.from({ length: 16_000 }, (_, id) => {
    const lines = Array.from({ length: 9 + (id % 2) }, () => {
      const round = mark(Math.floor(next / pairs.length))
      return pairs[next++ % pairs.length]!.replace(/\p{L}{10,}/gu, `${round}$&`)
        .split('\t')
        .map((text) => `${text} ${round}`)
    })
    const side = (column: number): string => lines.map((line) => line[column]?.trim() || '.').join('\n')
    return JSON.stringify({ id, english: side(0), twi: side(1) })
  })
  const entries = readFileSync(twi('gatitos/en_ak.tsv'), 'utf8').trim().split('\n')
  const dictionary = Array.from({ length: 550_000 }, (_, number) => {
    const round = Math.floor(number / entries.length)
    return (round > 0 ? `${mark(round)}x ` : '') + entries[number % entries.length]
  })
  writeFileSync(join(folder, 'large.jsonl'), documents.join('\n'))
  writeFileSync(join(folder, 'large.tsv'), dictionary.join('\n'))
  return build(
    'large',
    join(folder, 'large.jsonl'),
    '--dictionary',
    join(folder, 'large.tsv'),
    '--tokenizer',
    TOKENIZER,
  )
}

async function secondsOf(work: () => Promise<unknown>): Promise<string> {
  return ((await millisecondsOf(work)) / 1000).toFixed(2)
}

/** The views are timed as their routes call them. */
async function figuresOf(name: string, built: Run): Promise<Record<string, string | number>> {
  const dataset = await openGloss(join(folder, name))
  const workspace = openWorkspace(WORKSPACE)
  const browse = (query: string) => (): Promise<unknown> =>
    browseChunks(workspace, dataset, new URLSearchParams(query), 1)
  const glossary = (find: string) => (): Promise<unknown> =>
    readGlossary(dataset, new Map(), { order: 'inconsistent', find }, 1)
  const review = { seed: 42, size: 100 }
  return {
    Chunks: dataset.manifest.rows,
    Phrases: dataset.manifest.tables[0]!.rows,
    'Build, s': built.seconds.toFixed(1),
    'Build, peak MB': built.peakMegabytes,
    'Verify, s': timeCommand([...HEXAPLA, 'verify', dataset.folder]).seconds.toFixed(1),
    'First page of terms, s': await secondsOf(browse('')),
    'Terms by confidence, s': await secondsOf(browse('confidence=..0.7')),
    'Glossary, s': await secondsOf(glossary('')),
    'Finding in the glossary, s': await secondsOf(glossary('aban')),
    'Occurrences of a rendering, s': await secondsOf(browse('phrase=people&rendering=nnipa')),
    'A reviewer’s sample, s': await secondsOf(async () => {
      const keys = await queueOf(dataset, review, 'sample', review.size)
      await readChunks(
        dataset,
        keys.map((key) => locationOf(key)!.chunk),
      )
    }),
  }
}

const small = await figuresOf('twi', compareWithPeers())
const large = await figuresOf('large', buildAtPublishedSize())
const rows = Object.keys(small).map((name) => [name, small[name]!, large[name]!])
console.log(`\n${formatTable(['Glossary chunks', 'All of the Twi data', 'The published size'], rows)}`)
