import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Page } from '@playwright/test'
import { randomCorpus, SMALL_TIERS, writeCorpus } from '../lib/chains/testing/corpus.ts'
import { readIndex } from '../lib/dataset/read.ts'
import { documentsFile, EXAMPLE } from '../lib/gloss/testing/corpus.ts'
import { clientOf } from '../lib/server/jobs/testing/client.ts'
import { hexapla } from '../lib/testing/command.ts'
import { type Files, fileWith, jsonLines, writeFiles } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'

const PAIRS = 'en,fr\nGood morning.,Bonjour.\n'
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const alert = (page: Page) => page.getByRole('main').getByRole('alert')
const result = (page: Page) => page.getByRole('group', { name: 'Result' })

async function upload(page: Page, files: Files) {
  const sent = page.waitForResponse((response) => response.url().includes('/api/uploads/'))
  await page.locator('input[type=file]').first().setInputFiles(writeFiles(files))
  await sent
  await expect(button(page, 'Uploading…')).toBeHidden()
}

test('a form keeps what is typed, speaks of its own fields, and is sent once', async ({ page, app }) => {
  const { call, submit, ended } = clientOf(() => app)
  await ended(await submit({ files: [fileWith('taken.csv', PAIRS, app.workspace)] }))
  await page.getByRole('link', { name: 'Import', exact: true }).click()
  await button(page, 'Import').click()
  await expect(alert(page)).toContainText('needs a file')

  await upload(page, { 'twice.csv': PAIRS })
  await page.getByLabel(/^Name/).fill('taken')
  await page.getByRole('link', { name: 'Build', exact: true }).click()
  await expect(page).toHaveURL('/jobs')
  await page.goBack()
  await expect(page.getByLabel(/^Name/)).toHaveValue('taken')
  await page.reload()
  await expect(page.getByLabel(/^Name/)).toHaveValue('taken')

  await button(page, 'Import').dblclick({ delay: 40 })
  await expect(alert(page)).toContainText('replace it with “Overwrite”')
  const { jobs } = await call('GET', 'jobs')
  expect(jobs.filter(({ subjects }) => subjects.includes('twice.csv'))).toHaveLength(1)

  await page.goBack()
  await expect(page.getByLabel(/^Name/)).toHaveValue('taken')
  await page.getByLabel('Overwrite').check()
  await button(page, 'Import').click()
  await expect(result(page).getByRole('table').first()).toContainText('French')
  await expectAccessible(page)

  await page.goto('/jobs/new/import')
  await expect(page.getByLabel(/^Name/)).toHaveValue('')
})

test('a forgotten file joins its corpus, and the upload is deleted only after a question', async ({
  page,
  app,
}) => {
  const lines = (lineOf: (line: number) => string) =>
    Array.from({ length: 6000 }, (_, line) => `${lineOf(line)}\n`).join('')
  await page.goto('/jobs/new/build/chains')
  await upload(page, {
    'late.en': lines((line) => `Line ${line} ${'word '.repeat(20)}`),
    'late.fr': lines((line) => `Ligne ${line} ${'mot '.repeat(20)}`),
  })
  await upload(page, { 'late.ids': lines((line) => `article-${Math.floor(line / 20)}`) })
  await expect(page.getByText('Added late.ids to the earlier upload.')).toBeVisible()
  await button(page, 'Build document chains').click()
  await expect(page.getByRole('link', { name: 'Open the result' })).toHaveAttribute('href', '/datasets/late')

  const isUploaded = () =>
    readdirSync(join(app.workspace, 'uploads'), { recursive: true }).join().includes('late.ids')
  await page.goto('/jobs')
  await button(page, 'Remove the job Build document chains late').dblclick()
  await expect(page.getByRole('dialog')).toContainText(/3 uploaded files \([\d.]+ MB\).*late\.ids/)
  await expectAccessible(page)
  expect(isUploaded()).toBe(true)
  await button(page, 'Remove both').click()
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(isUploaded()).toBe(false)
})

test('a dataset is verified, Back follows its new name, and deleting it says what goes with it', async ({
  page,
  app,
}) => {
  const { submit, ended } = clientOf(() => app)
  await ended(await submit({ files: [fileWith('before.csv', PAIRS, app.workspace)] }))
  await page.reload()
  await button(page, 'Verify before').click()
  await expect(result(page)).toContainText('before is sound')

  await page.goto('/')
  await page.getByRole('link', { name: 'before' }).click()
  await page.getByRole('link', { name: 'Card' }).click()
  await expect(page).toHaveURL(/tab=card/)
  await button(page, 'Rename before').click()
  await page.getByLabel('New name').fill('हिंदी')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('हिंदी')
  await page.goBack()
  await expect(page).toHaveURL(`/datasets/${encodeURIComponent('हिंदी')}`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('हिंदी')
  await page.goBack()
  await expect(button(page, 'Delete हिंदी')).toBeVisible()
  await expect(page.getByRole('link', { name: 'before' })).toBeHidden()

  const notes = fileWith('notes.txt', 'Mine.', join(app.workspace, 'datasets/हिंदी'))
  await button(page, 'Delete हिंदी').click()
  await expect(page.getByRole('dialog')).toContainText('deleted with it: notes.txt')
  await button(page, 'Delete').dblclick()
  await expect(button(page, 'Delete हिंदी')).toBeHidden()
  expect(existsSync(notes)).toBe(false)
})

test('"Run again" sends the corrected form, and a rebuild asks before it strands the outputs', async ({
  page,
  app,
}) => {
  const { submit, ended } = clientOf(() => app)
  const prefix = writeCorpus(randomCorpus(600))
  cpSync(dirname(prefix), join(app.workspace, 'corpus'), { recursive: true })
  const options = { prefix: `corpus/${basename(prefix)}`, name: 'scored', ...SMALL_TIERS }
  const built = await ended(await submit(options, 'build chains'))
  const [{ id }] = await readIndex(built.result.data)
  await page.goto('/datasets/scored?tab=evaluation')
  await button(page, 'Attach and score').click()
  await expect(alert(page)).toContainText('needs a file')
  await upload(page, { 'mine.jsonl': jsonLines([{ id: 'nowhere', translation: 'Rien.' }]) })
  await button(page, 'Attach and score').click()
  await expect(alert(page)).toContainText('nowhere')
  await upload(page, { 'mine.jsonl': jsonLines([{ id, translation: 'Un mot.' }]) })
  await expect(page.getByText('takes the place of the earlier mine.jsonl')).toBeVisible()
  await button(page, 'Run again').click()
  await expect(page.getByRole('row', { name: /mine/ }).first()).toBeVisible()

  const manifest = () => readFileSync(join(app.workspace, 'datasets/scored/manifest.json'), 'utf8')
  await page.goto(`/jobs/new/build/chains?job=${built.id}&overwrite=true&title=Rebuilt`)
  await button(page, 'Build document chains').click()
  await expect(page.getByRole('listitem')).toContainText('outputs of 1 system (mine)')
  await expectAccessible(page)
  expect(manifest()).not.toContain('Rebuilt')
  await button(page, 'Replace it').click()
  await expect(result(page)).toBeVisible()
  expect(manifest()).toContain('Rebuilt')

  const args = ['--name', 'scored', '--overwrite', '--data', app.workspace]
  const { status, stderr } = hexapla(
    'build',
    'gloss',
    documentsFile([EXAMPLE]),
    '--tokenizer',
    'words',
    ...args,
  )
  expect([status, stderr]).toEqual([0, expect.stringContaining('Replacing scored: The outputs of 1 system')])
})
