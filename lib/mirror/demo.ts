import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { withScratchFolder } from '../base/files.ts'
import { runTask, type TaskContext } from '../workspace/task.ts'
import { MIRROR_ITEMS, REFERENCE_ITEMS } from './demo-items.ts'
import type { ItemText } from './item.ts'
import { DEMO_MODEL } from './needs.ts'
import { findStudy } from './store.ts'
import { designTask, itemsTask, referenceTask, translateTask } from './tasks.ts'

const study = 'demo-mirror'
const credit = {
  license: 'mit',
  attribution: 'Model-written for this demo, translations included, and not checked by a speaker of Polish',
}

function textOf(line: string): ItemText {
  const [question, ...options] = line.split(' | ')
  return { question: question!, options }
}

async function buildStudy(folder: string, context: TaskContext): Promise<void> {
  async function write(name: string, items: string[][], parts: string[]): Promise<string> {
    const rows = items.map(([answer, ...texts], index) => ({
      id: index + 1,
      answer,
      ...Object.fromEntries(parts.map((part, column) => [part, textOf(texts[column]!)])),
    }))
    await writeFile(join(folder, name), JSON.stringify(rows))
    return join(folder, name)
  }
  const file = await write('model-written-polish.json', MIRROR_ITEMS, ['pl', 'en', 'back'])
  const reference = await write('model-written-english.json', REFERENCE_ITEMS, ['en', 'pl'])
  await runTask(itemsTask, { study, file, ...credit }, context)
  await runTask(referenceTask, { study, file: reference, translated: 'by-machine', ...credit }, context)
  const systems = {
    model: [DEMO_MODEL.name],
    translator: 'the language model that wrote the items',
    translatorVersion: '1',
  }
  await runTask(designTask, { study, ...systems }, context)
  await runTask(translateTask, { study, import: file }, context)
  await runTask(translateTask, { study, importBack: file, part: 'back' }, context)
}

/** A study that is designed and translated, and waits to be scored. */
export async function addDemoStudy(context: TaskContext): Promise<void> {
  if (!findStudy(context.workspace, study)) await withScratchFolder((folder) => buildStudy(folder, context))
}
