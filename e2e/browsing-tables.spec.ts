import { renameSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { hexapla } from '../lib/testing/command.ts'
import { fileOf } from '../lib/testing/files.ts'
import { type App, expect, expectAccessible, test } from './app.ts'
import { watchFiles } from './files.ts'

function importRows(app: App, name: string, rows: object[]) {
  const imported = hexapla(
    'import',
    fileOf('rows.jsonl', rows),
    '--data',
    app.workspace,
    '--name',
    name,
    '--overwrite',
  )
  expect(imported.status).toBe(0)
}

const LONG = `${'Asɛm tenten no toa so.\n'.repeat(200)}Paneɛ no wɔ ha.`
const rowOf = (page: Page, id: string) =>
  page.getByRole('row').filter({ has: page.getByRole('link', { name: id, exact: true }) })

test.beforeAll(({ app }) => {
  const pairs = Array.from({ length: 400 }, (_, number) => ({
    id: `p${number}`,
    en: `This is sentence ${number}.`,
    tw: number === 1 ? LONG : `Yei yɛ kasamu ${number}.`,
    options: ['one thing', `choice ${number} here`],
  }))
  importRows(app, 'pairs', pairs)
  const systems = (number: number) =>
    [...'abcdefg'].map((name) => [`system_${name}`, `Věta ${number} od ${name}.`])
  const lines = Array.from({ length: 60 }, (_, number) => ({
    id: `s${number}`,
    document: `story ${number % 3}`,
    ...Object.fromEntries(systems(number)),
    source: `This is sentence ${number}.`,
    reference: `Toto je věta ${number}.`,
  }))
  importRows(app, 'stories', lines)
})

test('a table is listed side by side, whole on request, and Back returns to the same row', async ({
  page,
}) => {
  const files = watchFiles(page)
  await page.goto('/datasets/pairs')
  await expect(rowOf(page, 'p0').locator('[lang=tw]')).toHaveText('Yei yɛ kasamu 0.')
  await files.indexLoaded()
  await expectAccessible(page)
  const heightOf = async (id: string) => (await rowOf(page, id).boundingBox())!.height
  expect(await heightOf('p1')).toBeLessThan(200)
  await page.getByRole('button', { name: 'More', exact: true }).click()
  await expect(rowOf(page, 'p1').locator('[lang=tw]')).toHaveText(LONG)
  await page.getByRole('button', { name: 'Less' }).click()
  await page.getByRole('button', { name: 'Whole texts' }).click()
  await expect.poll(() => heightOf('p1')).toBeGreaterThan(3000)
  await page.getByRole('button', { name: 'Whole texts' }).click()

  await page.getByRole('button', { name: 'Id', exact: true }).click()
  await expect(page.getByRole('row').nth(3)).toContainText('kasamu 10.')
  await expect(async () => {
    await page
      .getByRole('table')
      .locator('..')
      .evaluate((list) => list.scrollBy(0, 100_000))
    await expect(rowOf(page, 'p99').getByText('kasamu 99.')).toBeInViewport({ timeout: 1000 })
  }).toPass()
  await page.getByRole('link', { name: 'p95', exact: true }).click()
  await expect(page.getByText('choice 95 here')).toBeVisible()
  await page.goBack()
  await expect(rowOf(page, 'p95').getByText('kasamu 95.')).toBeInViewport()
})

test('a hit opens on its place in a long cell, and in a list', async ({ page }) => {
  for (const words of ['Paneɛ', 'choice 1 here']) {
    await page.goto(`/datasets/pairs?${new URLSearchParams({ tab: 'search', q: words })}`)
    await page.getByRole('list', { name: 'Hits' }).getByRole('link').click()
    await expect(page.locator('[aria-current=location] mark')).toHaveText(words)
    await expect(page.locator('mark')).toBeInViewport()
  }
})

test('of many texts a few are shown, and a row opens its document in the reader with the same', async ({
  page,
}) => {
  await page.goto('/datasets/stories')
  const headings = ['Source', 'Reference', 'System a', 'System b']
  await expect(page.getByRole('columnheader')).toContainText(['Id', ...headings, 'Document'])
  await page.getByRole('button', { name: 'Columns: 4 of 9' }).click()
  await page.getByRole('checkbox', { name: 'System g' }).click()
  await page.keyboard.press('Escape')
  await expect(rowOf(page, 's4')).toContainText('Věta 4 od g.')

  await page.getByRole('link', { name: 's4', exact: true }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('story 1')
  await expect(page.getByRole('columnheader')).toHaveText(['Line', ...headings, 'System g'])
  await expect(page.locator('[data-line]')).toHaveCount(20)
  await expect(page.locator('[data-line="2"][aria-current]')).toContainText('This is sentence 4.')
  await expectAccessible(page)
  await page.keyboard.press('n')
  await expect(page.getByText('Document 3 of 3')).toBeVisible()
  await page.getByRole('link', { name: 'All columns of line 1' }).click()
  await expect(page.getByText('Věta 2 od e.')).toBeVisible()

  await page.setViewportSize({ width: 360, height: 740 })
  await page.goto('/datasets/stories?tab=search&q=55+od+d')
  await page.getByRole('list', { name: 'Hits' }).getByRole('link').click()
  await expect(page.locator('[data-line="19"][aria-current] mark')).toBeInViewport()
})

test('a row of any id opens, in a folder of any name', async ({ page, app }) => {
  const ids = ['50%', '..', '.', '..~', '%2E%2E', 'a/b', 'a\\b', 'why?#', '100%25', 'a b+c', 'ɔdɔ.rsc']
  importRows(
    app,
    'odd',
    ids.map((id, number) => ({ id, en: `Row ${number} is here.`, fr: 'Une phrase ici.' })),
  )
  const name = '100% a%20b'
  renameSync(join(app.workspace, 'datasets/odd'), join(app.workspace, 'datasets', name))
  const files = watchFiles(page)
  await page.reload()
  await page.getByRole('link', { name, exact: true }).click()
  await files.indexLoaded()
  await expect(page).toHaveTitle(`${name} · Hexapla`)
  await page.getByRole('link', { name: ids[0], exact: true }).click()
  for (const [number, id] of ids.entries()) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(id)
    await page.reload()
    await expect(page.getByText(`Row ${number} is here.`)).toBeVisible()
    await expect(page).toHaveTitle(`${id} · Hexapla`)
    if (number < ids.length - 1) await page.getByRole('link', { name: /^Next/ }).click()
  }
})
