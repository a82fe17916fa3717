import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { unzipSync } from 'fflate'
import { scratchFolder } from '../lib/testing/files.ts'
import { type App, expect, expectAccessible, test } from './app.ts'
import { fileHost, listen, run } from './site.ts'

test.use({ actionTimeout: 30_000 })

function demo({ workspace }: App, kind: string) {
  const names = readdirSync(join(workspace, 'datasets'))
  const folderOf = (name: string) => join(workspace, 'datasets', name)
  const name = names.find(
    (each) => JSON.parse(readFileSync(join(folderOf(each), 'manifest.json'), 'utf8')).kind === kind,
  )!
  return { name, folder: folderOf(name) }
}

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name, exact: true }).click()

async function exported(page: Page, label: string) {
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: label, exact: true }).click()
  return readFileSync(await (await download).path())
}

test('the owner publishes from the app, and a colleague reads the site under a sub-path', async ({
  page,
  app,
}) => {
  const [chains, gloss] = [demo(app, 'chains'), demo(app, 'gloss')]
  await page.getByRole('link', { name: 'Publish' }).click()
  await page.locator('form button[type=submit]').click()
  await expect(page.getByText('Put that folder on any file host')).toBeVisible()

  const site = `${await fileHost(app.workspace)}/sites/site/`
  await page.goto(site)
  page.on('request', (request) => expect(request.url().replace(/^blob:.*|^data:.*/, site)).toContain(site))
  await page.getByRole('link', { name: chains.name, exact: true }).click()
  await page.getByRole('checkbox', { name: /^easy/ }).click()
  await expect(page.getByRole('status').filter({ hasText: 'chains' })).toHaveText(/\d+ of \d+ chains/)
  await expect(page.getByRole('link', { name: 'Collect ratings' })).toHaveCount(0)
  await expectAccessible(page)
  await page.getByRole('table').getByRole('link').first().click()
  const line = page.locator('[data-line="1"] [lang=en]')
  const sentence = (await line.textContent())!
  // As when the link to a sentence is copied.
  await page.goto(
    await page.getByRole('link', { name: 'Link to line 1' }).evaluate((link: HTMLAnchorElement) => link.href),
  )
  await page.reload()
  await expect(line).toHaveText(sentence)
  await page.goBack()
  await page.goBack()
  await expect(page.getByRole('checkbox', { name: /^easy/ })).toBeChecked()

  await tab(page, 'Search')
  await page.getByRole('searchbox', { name: 'Words to search for' }).fill(sentence.slice(0, 30))
  await page.keyboard.press('Enter')
  await expect(page.getByText('Search complete')).toBeVisible()
  await expect(page.getByRole('list', { name: 'Hits' })).toContainText(sentence.slice(0, 20))
  await tab(page, 'SQL')
  await page.getByRole('textbox').fill('SELECT count(*) * 0 + 4321 AS answer FROM data')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('cell', { name: /4,?321/ })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Save as a dataset' })).toHaveCount(0)
  await tab(page, 'Card')
  await expect(page.getByRole('heading', { name: 'Licence and attribution' })).toBeVisible()

  await page.getByRole('banner').getByRole('link').click()
  await page.getByRole('link', { name: gloss.name, exact: true }).click()
  await page.getByRole('article').first().getByRole('link').first().click()
  await expect(page.getByRole('heading', { name: 'As stored' })).toBeVisible()
  await page.goBack()
  await tab(page, 'Glossary')
  await expect(page.locator('main a[href*="phrase="]').first()).toBeVisible()
  await page.locator('main a[href*="phrase="]').first().click()
  await expect(page.getByRole('button', { name: /^Phrase:/ })).toBeVisible()
  await expect(page.getByRole('article').first()).toBeVisible()
})

test('a host without ranges serves small shards whole, and exports are the command’s', async ({ page }) => {
  const root = scratchFolder()
  const rows = Array.from({ length: 60 }, (_, n) => ({
    en: `Line "${n}", here.`,
    zh: `第${n}行。`,
    n,
    tags: [`t${n}`],
    share: n / 8,
    odd: n % 2 === 1,
  }))
  const [input, folder] = [join(root, 'in.jsonl'), join(root, 'pairs')]
  writeFileSync(input, rows.map((row) => JSON.stringify(row)).join('\n'))
  run('import', input, '--out', folder, '--text', 'en', '--text', 'zh')
  run('publish', folder, '--out', join(root, 'site'))
  await page.goto(`${await fileHost(root, false)}/site/?sort=-n#/datasets/pairs`)
  await expect(page.getByText('第59行。')).toBeVisible()
  await page.getByRole('button', { name: 'Export', exact: true }).click()
  await expect(page.getByText(/This downloads up to about [\d.]+ kB/i)).toBeVisible()
  const expected = (ending: string, dataset = folder, view = 'sort=-n') => {
    run('export', dataset, '--view', view, '--out', join(root, `out.${ending}`), '--overwrite')
    return readFileSync(join(root, `out.${ending}`))
  }
  const jsonl = String(expected('jsonl'))
  expect(String(await exported(page, 'JSON Lines'))).toBe(jsonl)
  expect(String(await exported(page, 'CSV'))).toBe(String(expected('csv')))
  expect(String(await exported(page, 'TMX'))).toBe(String(expected('tmx')))
  expect(unzipSync(await exported(page, 'Text files'))).toEqual(unzipSync(expected('zip')))
  expect(unzipSync(await exported(page, 'Excel'))).toEqual(unzipSync(expected('xlsx')))
  writeFileSync(join(root, 'back.parquet'), await exported(page, 'Parquet'))
  run('import', join(root, 'back.parquet'), '--out', join(root, 'back'))
  expect(String(expected('jsonl', join(root, 'back'), ''))).toBe(jsonl)
})

test('large data stays on another host, behind a redirect, and the page says what it would cost', async ({
  page,
}) => {
  const root = scratchFolder()
  const [input, folder] = [join(root, 'in.csv'), join(root, 'large')]
  const lines = Array.from(
    { length: 12_000 },
    (_, n) => `Line ${n}.,Ligne ${n}. ${randomBytes(1500).toString('base64')}`,
  )
  writeFileSync(input, ['en,fr', ...lines].join('\n'))
  run('import', input, '--out', folder)
  const [files, plain] = [await fileHost(root), await fileHost(root, false)]
  // Like the Hub, it sends each request on to another host, which is not asked for a preflight.
  const hub = await listen((request, response) => {
    response.writeHead(302, { Location: files + request.url, 'Access-Control-Allow-Origin': '*' }).end()
  })
  const open = (name: string, address: string) => {
    run('publish', folder, '--out', join(root, name), '--data-url', address)
    return page.goto(`${files}/${name}/?tab=search&q=Ligne+11999.#/datasets/large`)
  }
  await open('site', `${hub}/large`)
  expect(existsSync(join(root, 'site/files'))).toBe(false)
  await expect(page.getByText(/This search downloads up to 2\d(\.\d)? MB/)).toBeVisible()
  await page.getByRole('button', { name: 'Download and search' }).click()
  await expect(page.getByText('1 line in 1 row · Search complete')).toBeVisible()

  await open('no-ranges', `${plain}/large`)
  await expect(page.getByRole('alert')).toContainText('does not answer range requests')
  await open('missing', `${hub}/gone`)
  await expect(page.getByRole('alert')).toContainText('answered 404')
  writeFileSync(input, 'en,fr\nGood day.,Bonjour.')
  run('import', input, '--out', join(root, 'rebuilt'))
  await open('stale', `${hub}/rebuilt`)
  await expect(page.getByRole('alert')).toContainText('another build')
})

test('reports that the owner adds have a tab', async ({ page }) => {
  const root = scratchFolder()
  const sentences = Array.from({ length: 10 }, (_, n) => `Voici la phrase de la ligne ${n}.`)
  writeFileSync(
    join(root, 'in.csv'),
    ['en,fr', ...sentences.map((text) => `This is a sentence of the set.,${text}`)].join('\n'),
  )
  writeFileSync(join(root, 'terse.txt'), sentences.map((text) => text.slice(6)).join('\n'))
  const folder = join(root, 'datasets/pairs')
  run('import', join(root, 'in.csv'), '--out', folder)
  run('evaluate', folder, join(root, 'terse.txt'), '--data', root)
  run('publish', folder, '--evaluation', '--data', root)
  await page.goto(`${await fileHost(root)}/sites/site/index.html?tab=reports#/datasets/pairs`)
  await expect(page.getByRole('heading', { name: 'Systems into French' })).toBeVisible()
  await expect(page.getByRole('rowheader', { name: 'terse' }).first()).toBeVisible()
})
