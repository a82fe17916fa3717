import { expect, test } from 'vitest'
import { fileOf, writeFiles } from '../testing/files.ts'
import { datasetNames } from '../workspace/datasets.ts'
import { committedDesign } from './design.ts'
import { designPreset } from './presets.ts'
import { studyStatus } from './status.ts'
import { appendRevision, findStudy, getStudy, studyDatabase, translatorKey } from './store.ts'
import {
  amendTask,
  auditTask,
  deleteTask,
  designTask,
  dropTask,
  itemsTask,
  referenceTask,
  scoreTask,
  translateTask,
} from './tasks.ts'
import { plantedItems } from './testing/planted.ts'
import { draftStudy, IMPORTED, startPlantedModel, translatedStudy } from './testing/studies.ts'
import { previewDesign } from './views.ts'

test('a failed audit lends no model to the design', async () => {
  const { run } = await draftStudy(2)
  await expect(run(auditTask, { model: ['mistyped'] })).rejects.toThrow('needs a server')
  await expect(run(designTask, { ...IMPORTED, model: undefined })).rejects.toThrow('Name at least one model')
})

test('a preview commits nothing, and says if there is no reference suite', async () => {
  const { run, workspace } = await draftStudy(2)
  await run(dropTask, { set: 'suite' })
  const { lines, warnings } = await previewDesign(workspace, { study: 's', ...IMPORTED })
  expect(lines).toContainEqual(['Models', 'planted'])
  expect(warnings).toEqual([expect.stringContaining('no reference suite')])
  expect(getStudy(workspace, 's').revisions).toEqual([])
})

test('an amendment’s preset changes nothing, and a model added to it keeps the others with their files', async () => {
  const { run, workspace } = await draftStudy(2)
  const [base, arm] = writeFiles({ 'base.gguf': 'one', 'arm.gguf': 'two' })
  const translator = {
    translatorUrl: 'http://localhost:1/v1',
    translatorParameter: ['seed=1'],
    translationPrompt: 'A\nB',
  }
  const { design } = (await run(designTask, { ...IMPORTED, ...translator, modelFile: [base] })).data
  const preset = { ...designPreset(design), reason: 'r' }
  await expect(run(amendTask, preset)).rejects.toThrow('would change nothing')
  const { models } = (await run(amendTask, { ...preset, modelFile: [arm] })).data.design
  expect(models).toMatchObject([...design.models, { file: arm }])
  const { warnings } = await previewDesign(workspace, { study: 's', model: ['arm'] })
  expect(warnings).toEqual(['No longer in the study: base, planted.'])
})

test('a design of version 0.1.0 keeps the key of its endpoint’s translations through an amendment', async () => {
  const { run, workspace } = await translatedStudy(2)
  const study = getStudy(workspace, 's')
  const translator = { name: 'mt', version: '1', url: 'http://localhost:1/v1', prompt: 'Translate' }
  appendRevision(workspace, study, { ...committedDesign(study), translator }, 'r')
  const { design } = (await run(amendTask, { reason: 'r', twin: 'yes' })).data
  expect(translatorKey(design.translator)).toBe('4c717dbe4f464cda384acabd419153cf')
})

test('a new study joins no old one, and inherits nothing from a deleted one', async () => {
  const { run, workspace, file } = await translatedStudy(2)
  await run(scoreTask, { server: [(await startPlantedModel()).url] })
  await run(itemsTask, { study: 'other', file })
  const more = fileOf('more.jsonl', plantedItems(2, 50))
  await expect(run(itemsTask, { file: more, new: true })).rejects.toThrow('already a study named s')
  await expect(run(deleteTask)).rejects.toThrow('confirm with --yes')
  await run(deleteTask, { yes: true })
  expect(findStudy(workspace, 's')).toBeUndefined()
  expect(studyDatabase(workspace).all('SELECT hash FROM study_items')).toEqual([
    { hash: getStudy(workspace, 'other').sets[0]!.hash },
  ])

  await run(itemsTask, { file, new: true })
  await run(referenceTask, { file: fileOf('suite.jsonl', plantedItems(2, 1000)), translated: 'by-machine' })
  await run(designTask, IMPORTED)
  expect(studyStatus(workspace, getStudy(workspace, 's'))).toMatchObject({
    translation: { translated: 0 },
    scoring: [{ done: 0 }],
  })
  await run(translateTask, { import: file })
  expect(datasetNames(workspace)).toHaveLength(2)
})
