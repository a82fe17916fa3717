// `gloss apply` on ten thousand lines, beside spaCy's finding of their noun phrases alone.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { formatTable } from '../lib/base/format.ts'
import { readDocuments } from '../lib/gloss/input/read.ts'
import { glossOptions } from '../lib/gloss/options.ts'
import { realPath } from '../lib/testing/files.ts'
import { spacyModel, TOKENIZER, twi, WORKSPACE } from './gloss-setup.ts'
import { freshFolder, HEXAPLA, peerEnvironment, type Run, speedUp, timeCommand } from './harness.ts'

const LINES = 10_000
const folder = freshFolder('gloss-apply')
const python = join(peerEnvironment('gloss'), 'python')

async function englishOf(...files: string[]): Promise<string[]> {
  const { documents } = await readDocuments(files, glossOptions.parse({ files }))
  return documents.map(({ english }) => english.replace(/\s+/g, ' '))
}

function apply(file: string): Run {
  const options = ['--dictionary', twi('gatitos/en_ak.tsv'), '--tokenizer', TOKENIZER, '--data', WORKSPACE]
  return timeCommand([...HEXAPLA, 'gloss', 'apply', file, ...options, '--out', `${file}.jsonl`])
}

function fileWith(name: string, lines: string[]): string {
  if (lines.length < LINES) throw new Error(`${name} has only ${lines.length} lines.`)
  writeFileSync(join(folder, name), lines.slice(0, LINES).join('\n'))
  return join(folder, name)
}

const short = await englishOf(twi('akuapem/verified_data.csv'))
const texts = {
  'UN records': ['security-council/un-sc.en', 'devset/UNv1.0.devset.en'].flatMap((path) =>
    readFileSync(realPath('data/un', path), 'utf8').split('\n'),
  ),
  'News, then short sentences': [
    ...(await englishOf(twi('mafand/train.tsv'), twi('mafand/dev.tsv'))),
    ...short,
  ],
  'Short sentences': short,
}

// The first run downloads the tokenizer.
writeFileSync(join(folder, 'warm.txt'), 'The farmer sold cocoa.')
apply(join(folder, 'warm.txt'))
const rows = Object.entries(texts).map(([name, lines], index) => {
  const file = fileWith(`${index}.txt`, lines)
  const ours = apply(file)
  const peer = timeCommand([python, join(import.meta.dirname, 'gloss-apply-peer.py'), spacyModel(), file])
  const words = readFileSync(file, 'utf8').split(/\s+/).length
  return [name, words, ours.seconds.toFixed(2), peer.seconds.toFixed(2), speedUp(peer.seconds, ours.seconds)]
})
console.log(formatTable(['10,000 lines', 'Words', 'Hexapla, s', 'spaCy, s', 'Speed'], rows))
