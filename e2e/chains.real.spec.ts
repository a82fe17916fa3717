import { readFileSync } from 'node:fs'
import { UN_LANGUAGES } from '../lib/chains/columns.ts'
import { hexapla } from '../lib/testing/command.ts'
import { realPath } from '../lib/testing/files.ts'
import { expect, test } from './app.ts'
import { watchFiles } from './files.ts'

const prefix = realPath('data/un/security-council/un-sc')
const linesOf = (language: string) => readFileSync(`${prefix}.${language}`, 'utf8').split(/\r?\n/)

test('a researcher builds from the UN’s files, opens a hard chain and finds a sentence in six languages', async ({
  page,
  app,
}) => {
  const built = hexapla('build', 'chains', prefix, '--data', app.workspace, '--name', 'council', '--json')
  const [shard] = JSON.parse(built.stdout).manifest.shards
  const files = watchFiles(page)
  await page.reload()
  await page.getByRole('link', { name: 'council', exact: true }).click()
  await files.indexLoaded()
  await page.getByRole('checkbox', { name: /^hard/ }).click()
  await expect(page.getByRole('status').filter({ hasText: 'chains' })).toHaveText('9 of 60 chains')
  expect(files.textBytes()).toBe(0)

  await page.getByRole('table').getByRole('link').first().click()
  await expect(page.getByText(/^1 of 9$/)).toBeVisible()
  const sentence = (await page.locator('[data-line="20"] [lang=en]').textContent())!
  expect(files.textBytes()).toBeGreaterThan(0)
  // The chain itself, and the next one ahead of need.
  expect(files.textBytes()).toBeLessThan(2 * Math.min(2_000_000, shard.bytes / 2))

  await page.getByRole('searchbox').fill(sentence)
  await page.keyboard.press('Enter')
  const found = page.locator('[data-line][aria-current]')
  await expect(found.locator('mark')).toBeInViewport()
  const index = linesOf('en').indexOf(sentence)
  for (const language of UN_LANGUAGES) {
    expect(await found.locator(`[lang=${language}]`).textContent()).toBe(linesOf(language)[index])
  }
})

test('links to the early lines of a chain of long sentences open on their line', async ({ page, app }) => {
  hexapla('build', 'chains', prefix, '--no-balance', '--data', app.workspace, '--name', 'unbalanced')
  await page.setViewportSize({ width: 1280, height: 800 })
  for (let line = 2; line <= 9; line++) {
    await page.goto(`/datasets/unbalanced/UN-CHAIN-0000029?line=${line}`, { waitUntil: 'networkidle' })
    await expect(page.getByRole('link', { name: `Link to line ${line}`, exact: true })).toBeInViewport()
  }
})

test('a search lists every line of the UN’s files that has a phrase', async ({ page, app }) => {
  const options = ['--no-balance', '--split-documents', '--min-words', '1', '--name', 'whole']
  hexapla('build', 'chains', prefix, '--data', app.workspace, ...options)
  await page.goto('/datasets/whole?tab=search&q=peace+and+security&matching=exact')
  const lines = linesOf('en').filter((line) => line.includes('peace and security'))
  await expect(
    page.getByText(new RegExp(`^${lines.length} lines in \\d+ chains · Search complete`)),
  ).toBeVisible()
  await expect(page.getByRole('list', { name: 'Hits' }).getByRole('link')).toHaveCount(lines.length)
})

test('the row of each odd id opens', async ({ page, app }) => {
  hexapla('import', realPath('cases/odd-ids.csv'), '--data', app.workspace, '--name', 'odd')
  const [, ...rows] = readFileSync(realPath('cases/odd-ids.csv'), 'utf8').trim().split(/\r?\n/)
  expect(rows).not.toEqual([])
  for (const [id, , french] of rows.map((row) => row.split(','))) {
    await page.goto('/datasets/odd')
    await page.getByRole('link', { name: id, exact: true }).click()
    await expect(page.getByRole('region', { name: 'Row', exact: true })).toContainText(french)
  }
})
