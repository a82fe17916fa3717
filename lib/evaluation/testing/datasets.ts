import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { udhrArticles } from '../../base/udhr.ts'
import { buildGlossTask } from '../../gloss/kind.ts'
import { importTask } from '../../registry/tasks.ts'
import { hexapla } from '../../testing/command.ts'
import { fileOf, scratchFolder } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { garbled, rowsIn } from './systems.ts'

async function opened(folder: string, workspace: ReturnType<typeof openWorkspace>) {
  return { folder, workspace, context: { workspace }, rows: await rowsIn(folder), scratch: scratchFolder() }
}

/** The declaration in three languages, as chains of a few articles each. The last chain is under its floor. */
export async function smallChains(root = scratchFolder(), name = 'chains') {
  const prefix = join(scratchFolder(), 'udhr')
  const ids = udhrArticles('en').flatMap((article, index) => article.map(() => `${name}-${index}`))
  writeFileSync(`${prefix}.ids`, ids.join('\n'))
  for (const language of ['en', 'fr', 'zh'] as const)
    writeFileSync(`${prefix}.${language}`, udhrArticles(language).flat().join('\n'))
  const workspace = openWorkspace(root)
  const folder = join(workspace.datasets, name)
  const tiers = ['--tiers', 'easy:80-200,hard:200-400', '--shares', '2,1', '--min-words', '2', '--no-balance']
  const { status, stderr } = hexapla('build', 'chains', prefix, '--out', folder, ...tiers)
  if (status !== 0) throw new Error(stderr)
  return opened(folder, workspace)
}

/** Three test chunks whose inputs have five dictionary terms, and one training chunk. `trained` become such too. */
export async function smallGloss(root = scratchFolder(), name = 'terms', trained: string[] = []) {
  const folder = scratchFolder()
  const documents = [
    { id: 'a', split: 'test', english: 'The man loves the nation.', twi: 'Ɔbarima no dɔ ɔman no.' },
    { id: 'b', split: 'test', english: 'The nation helps the nation.', twi: 'Ɔman no boa ɔman no.' },
    { id: 'c', split: 'test', english: 'The law is old (x<5).', twi: 'Mmara no yɛ dada (x<5).' },
    { id: 'd', split: 'train', english: 'The man reads the law.', twi: 'Ɔbarima no kenkan mmara no.' },
  ]
  const [file, dictionary] = [join(folder, 'documents.json'), join(folder, 'dictionary.csv')]
  writeFileSync(
    file,
    JSON.stringify(documents.map((own) => (trained.includes(own.id) ? { ...own, split: 'train' } : own))),
  )
  writeFileSync(dictionary, 'english,twi\nman,ɔbarima\nnation,ɔman\nlaw,mmara\n')
  const workspace = openWorkspace(root)
  await runTask(buildGlossTask, { files: [file], dictionary, name, tokenizer: 'words' }, { workspace })
  return opened(join(workspace.datasets, name), workspace)
}

/** Imports rows as a dataset of the workspace, in place of any of that name. */
export async function importedRows(rows: object[], root = scratchFolder(), name = 'test-set') {
  const workspace = openWorkspace(root)
  await runTask(importTask, { files: [fileOf('rows.jsonl', rows)], name, overwrite: true }, { workspace })
  return opened(join(workspace.datasets, name), workspace)
}

/** The declaration's paragraphs as a test set with documents, domains, and a better and a worse system. */
export function testSetRows(language: 'fr' | 'zh' | 'ar' = 'fr') {
  const translations = udhrArticles(language).flat()
  const articles = udhrArticles('en').flatMap((article, index) => article.map((text) => ({ text, index })))
  return articles.map(({ text, index }, row) => ({
    id: `p${row + 1}`,
    source_en: text,
    [`reference_${language}`]: translations[row]!,
    [`careful_${language}`]: garbled(translations[row]!, 12, row),
    [`hasty_${language}`]: garbled(translations[row]!, 2, row),
    domain: index < 12 ? 'civil' : 'social',
    document: `article ${index + 1}`,
  }))
}
