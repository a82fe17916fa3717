import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { withScratchFolder } from '../base/files.ts'
import { UDHR_ATTRIBUTION, udhrArticles, type UdhrLanguage } from '../base/udhr.ts'
import { runTask, type TaskContext } from '../workspace/task.ts'
import { UN_LANGUAGES } from './columns.ts'
import { buildChainsTask } from './kind.ts'

async function buildIn(folder: string, context: TaskContext): Promise<void> {
  const prefix = join(folder, 'udhr')
  const write = (extension: string, lines: string[]): Promise<void> =>
    writeFile(`${prefix}.${extension}`, lines.join('\n'))

  await write(
    'ids',
    udhrArticles('en').flatMap((article, index) => article.map(() => `1948/udhr/article_${index + 1}`)),
  )
  for (const language of UN_LANGUAGES) await write(language, udhrArticles(language as UdhrLanguage).flat())
  const options = {
    prefix,
    name: 'demo-chains',
    title: 'Demo: the Universal Declaration of Human Rights',
    corpusName: 'the Universal Declaration of Human Rights (a demo, with tiers scaled down to a hundredth)',
    organization: 'United Nations',
    attribution: UDHR_ATTRIBUTION,
    tiers: 'easy:20-40,medium:40-80,hard:80-150',
    minWords: 2,
    balance: false,
    threads: 1,
  }
  await runTask(buildChainsTask, options, context)
}

/** Writes the Universal Declaration as a small six-way corpus, one document an article, and builds it. */
export function buildChainsDemo(context: TaskContext): Promise<void> {
  return withScratchFolder((folder) => buildIn(folder, context))
}
