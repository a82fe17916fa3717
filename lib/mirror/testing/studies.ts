import type { z } from 'zod'
import { startJsonServer } from '../../models/testing/json-server.ts'
import { vllmAnswers } from '../../models/testing/vllm.ts'
import { fileOf, scratchFolder } from '../../testing/files.ts'
import { runTask, type Task } from '../../workspace/task.ts'
import { openWorkspace } from '../../workspace/workspace.ts'
import { designTask, itemsTask, referenceTask, translateTask } from '../tasks.ts'
import { plantedItems, plantedWeights } from './planted.ts'

export const IMPORTED = { model: ['planted'], translator: 'elsewhere', translatorVersion: '1' }

/** A draft named "s", with mirror items and a reference suite. */
export async function draftStudy(items = 12) {
  const workspace = openWorkspace(scratchFolder())
  const run = <Schema extends z.ZodObject, Data>(task: Task<Schema, Data>, options: object = {}) =>
    runTask(task, { study: 's', ...options } as z.input<Schema>, { workspace })
  const file = fileOf('native.jsonl', plantedItems(items))
  await run(itemsTask, { file })
  await run(referenceTask, {
    file: fileOf('suite.jsonl', plantedItems(items, 1000)),
    translated: 'by-machine',
  })
  return { workspace, run, file }
}

export async function translatedStudy(items?: number, design: object = {}) {
  const study = await draftStudy(items)
  await study.run(designTask, { ...IMPORTED, ...design })
  await study.run(translateTask, { import: study.file })
  return study
}

export const startPlantedModel = (options?: Parameters<typeof vllmAnswers>[1]) =>
  startJsonServer(vllmAnswers(plantedWeights, options))
