import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { udhrArticles } from '../../base/udhr.ts'
import { buildGlossTask } from '../../gloss/kind.ts'
import { hexapla } from '../../testing/command.ts'
import { scratchFolder } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { rowsIn } from './systems.ts'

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

/** Three test chunks whose inputs have five dictionary terms, and one training chunk. */
export async function smallGloss(root = scratchFolder(), name = 'terms') {
  const folder = scratchFolder()
  const documents = [
    { id: 'a', split: 'test', english: 'The man loves the nation.', twi: 'Ɔbarima no dɔ ɔman no.' },
    { id: 'b', split: 'test', english: 'The nation helps the nation.', twi: 'Ɔman no boa ɔman no.' },
    { id: 'c', split: 'test', english: 'The law is old (x<5).', twi: 'Mmara no yɛ dada (x<5).' },
    { id: 'd', split: 'train', english: 'The man reads the law.', twi: 'Ɔbarima no kenkan mmara no.' },
  ]
  const [file, dictionary] = [join(folder, 'documents.json'), join(folder, 'dictionary.csv')]
  writeFileSync(file, JSON.stringify(documents))
  writeFileSync(dictionary, 'english,twi\nman,ɔbarima\nnation,ɔman\nlaw,mmara\n')
  const workspace = openWorkspace(root)
  await runTask(buildGlossTask, { files: [file], dictionary, name, tokenizer: 'words' }, { workspace })
  return opened(join(workspace.datasets, name), workspace)
}
