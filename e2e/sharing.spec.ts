import type { Page } from '@playwright/test'
import { SAYINGS, startHub } from '../lib/tables/testing/hub.ts'
import { startServer } from '../lib/testing/command.ts'
import { scratchFolder } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'

async function copyFor(page: Page, name: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.getByRole('button', { name: 'Share' }).click()
  await page.getByLabel('Whom a new link is for').fill(name)
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: `Copy link for ${name}` }).click()
  await expect(page.getByRole('dialog')).toContainText('Copied')
  return page.evaluate(() => navigator.clipboard.readText())
}

test('a colleague opens a link to a sentence, reads that dataset alone, and is shut out when it is revoked', async ({
  page,
  app,
  browser,
}) => {
  await page.goto('/datasets/demo-chains')
  const chain = await page
    .getByRole('link', { name: /CHAIN-/ })
    .first()
    .getAttribute('href')
  await page.goto(`${chain}?line=2`)
  const link = await copyFor(page, 'Ama')
  await expectAccessible(page)

  const reader = await (await browser.newContext()).newPage()
  const refused: string[] = []
  reader.on('response', (response) => response.status() >= 400 && refused.push(response.url()))
  await reader.goto(link)
  await expect(reader).toHaveURL(`${app.origin}${chain}?line=2`)
  await expect(reader.locator('[data-line="2"]').first()).toBeVisible()
  expect(await reader.content()).not.toContain(app.workspace)
  await reader.getByRole('link', { name: 'demo-chains' }).click()
  const tabs = reader.getByRole('navigation', { name: 'Views' }).getByRole('link')
  await expect(tabs).toHaveText(['Chains', 'Search', 'SQL', 'Card'])
  await expect(reader.getByRole('link', { name: /CHAIN-/ }).first()).toBeVisible()
  await expect(reader.getByText(/^(Share|Collect ratings|Build)$/)).toHaveCount(0)
  await tabs.getByText('SQL').click()
  await reader.getByRole('button', { name: /^Run/ }).click()
  await expect(reader.getByRole('button', { name: 'Download as CSV' })).toBeVisible()
  await expect(reader.getByText('Save as a dataset')).toHaveCount(0)
  await tabs.getByText('Card').click()
  await expect(reader.getByRole('article')).toContainText('Content hash')
  expect(await (await reader.reload())!.text()).not.toContain(app.workspace)
  await reader.getByRole('link', { name: 'Datasets' }).click()
  await expect(reader.getByRole('listitem')).toHaveText([/^demo-chains/])
  await expectAccessible(reader)
  expect(refused).toEqual([])

  await page.getByRole('button', { name: 'Revoke the link of Ama' }).click()
  await expect(page.getByRole('dialog')).toContainText('Revoked')
  await reader.goto(link)
  await expect(reader.getByText('This link has been revoked.')).toBeVisible()
})

test('the form previews a dataset on the Hub, and imports it', async ({ page }) => {
  const hub = await startHub({ 'org/sayings': { revisions: { main: SAYINGS } } })
  process.env.HF_ENDPOINT = hub.origin
  const app = await startServer(scratchFolder(), '--no-demo').finally(() => delete process.env.HF_ENDPOINT)
  try {
    await page.goto(app.link)
    await page.goto(`${app.origin}/jobs/new/import`)
    await page.getByPlaceholder(/^Or type a path/).fill('https://huggingface.co/datasets/org/sayings')
    const preview = page.getByRole('region', { name: 'Preview' })
    await expect(preview).toContainText('has the subsets cs-en, de-en')
    await page.getByLabel('Subset').fill('cs-en')
    await expect(preview).toContainText('English of jedna')
    await page.getByRole('button', { name: 'Import', exact: true }).click()
    await expect(page.getByRole('group', { name: 'Result' })).toContainText('Imported 4 rows')
  } finally {
    await app.stop()
    hub.stop()
  }
})

test('one link is given a second dataset, shows its terms and glossary, and loses it again', async ({
  page,
  app,
  browser,
}) => {
  await page.goto('/datasets/demo-chains')
  const reader = await (await browser.newContext()).newPage()
  await reader.goto(await copyFor(page, 'Kofi'))
  const gloss = `${app.origin}/datasets/demo-gloss`
  expect((await reader.goto(gloss))!.status()).toBe(401)
  await page.goto(gloss)
  await page.getByRole('button', { name: 'Share' }).click()
  await page.getByRole('button', { name: 'Add this dataset for Kofi' }).click()
  await expect(page.getByRole('dialog')).toContainText('Reads demo-chains, demo-gloss')

  const refused: string[] = []
  reader.on('response', (response) => response.status() >= 400 && refused.push(response.url()))
  await reader.goto(gloss)
  const tabs = reader.getByRole('navigation', { name: 'Views' }).getByRole('link')
  await expect(tabs).toHaveText(['Terms', 'Glossary', 'Chunks', 'Search', 'SQL', 'Card'])
  await reader.locator('a[href^="/datasets/demo-gloss/"]').first().click()
  await expect(reader.getByRole('heading', { name: 'As stored' })).toBeVisible()
  await reader.goto(`${gloss}?tab=glossary`)
  await expect(reader.getByRole('list', { name: 'Glossary' }).getByRole('listitem').first()).toBeVisible()
  expect(refused).toEqual([])

  await page.getByRole('button', { name: 'Remove this dataset from Kofi' }).click()
  await expect(page.getByRole('button', { name: 'Add this dataset for Kofi' })).toBeVisible()
  expect((await reader.reload())!.status()).toBe(401)
})
