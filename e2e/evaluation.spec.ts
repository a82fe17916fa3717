import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import type { Locator, Page } from '@playwright/test'
import { importedRows, smallChains, smallGloss, testSetRows } from '../lib/evaluation/testing/datasets.ts'
import { garbled, writeSystem } from '../lib/evaluation/testing/systems.ts'
import { fileWith } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'

async function attach(page: Page, files: string[], button = 'Attach and score') {
  await page.locator('input[type=file]').first().setInputFiles(files)
  await expect(page.getByRole('textbox').first()).toHaveValue(/uploads/)
  await page.getByRole('button', { name: button }).click()
}

async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()])
  return readFileSync(await download.path(), 'utf8')
}

test('a researcher attaches two systems, compares them, reads an output and has them rated blind', async ({
  page,
  app,
  browser,
}) => {
  const { rows, scratch } = await smallChains(app.workspace, 'evaluated')
  const [absent, cut] = rows.filter(({ difficulty }) => difficulty === 'hard')
  await page.goto('/datasets/evaluated?tab=evaluation')
  await expectAccessible(page)
  await attach(page, [writeSystem(scratch, 'stray', [{ id: 'nowhere' }], () => 'Rien')])
  await expect(page.getByRole('alert').filter({ hasText: '1 unknown id: nowhere' })).toBeVisible()

  await page.getByRole('button', { name: /^Remove uploads/ }).click()
  await attach(page, [
    writeSystem(scratch, 'exact', rows, (row) => row.fr),
    writeSystem(scratch, 'shaky', rows, (row) =>
      row === absent ? undefined : row === cut ? row.fr!.slice(0, 60) : garbled(row.fr!, 3),
    ),
  ])
  await expect(page.getByRole('row', { name: /^hard exact \d+ \S+ 100\.00/ })).toBeVisible()
  await expect(page.getByRole('row', { name: /^exact − shaky/ })).toBeVisible()
  await expect(page.getByText(/shaky has no output for 1 of/)).toBeVisible()
  await expect(
    page
      .getByRole('img', { name: /chrF against length/ })
      .locator('circle')
      .first(),
  ).toBeAttached()
  await expect(
    page
      .getByRole('img', { name: /each tenth of the easy chains/ })
      .locator('circle')
      .first(),
  ).toBeAttached()
  await expectAccessible(page)

  await page.locator('a[href*=stopsEarly]').click()
  await page.getByRole('link', { name: cut!.id }).click()
  await expect(page.getByRole('region', { name: 'shaky (French), not aligned' })).toContainText(
    'Not aligned: it has 1 line',
  )
  await expect(page.getByRole('region', { name: 'Text' }).getByText(cut!.fr!.split('\n')[1]!)).toHaveCount(1)
  const viewport = page.viewportSize()!
  await page.setViewportSize({ width: 360, height: 640 })
  expect((await page.getByRole('list', { name: 'Systems' }).boundingBox())!.height).toBeLessThan(40)
  await page.setViewportSize(viewport)
  await page.goBack()

  await page.getByRole('button', { name: 'Rate them blind' }).click()
  await page.getByRole('dialog').getByLabel('Sample size').fill('3')
  await expect(page.getByText(/Each annotator gets \d items, about/)).toBeVisible()
  await page.getByRole('button', { name: 'Create campaign' }).click()
  await expect(page).toHaveURL(/\/campaigns\/[\w-]+$/)
  const id = page.url().split('/').at(-1)
  const [link] = await (await page.request.get(`/api/campaigns/${id}/links`)).json()
  const annotator = await browser.newPage()
  await annotator.goto(app.origin + link.path)
  await expect(annotator.getByRole('heading', { level: 2 })).toContainText('Item 1 of')
  expect(await annotator.content()).not.toMatch(/shaky/)
  await annotator.close()

  await page.goto('/datasets/evaluated?tab=evaluation')
  await page.getByRole('button', { name: 'Remove shaky' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(page.getByRole('row', { name: /^hard exact \d+ 1 100\.00/ })).toBeVisible()
  await expect(page.getByText('shaky')).toHaveCount(0)
})

test('a model translates from the tab, by keyboard on a phone in the dark', async ({ page, app }) => {
  const { rows } = await smallChains(app.workspace, 'translated')
  const model = createServer(async (request, response) => {
    const asked = JSON.parse(await text(request)).messages.at(-1).content
    const message = { content: rows.find(({ en }) => en === asked)!.zh }
    response.end(JSON.stringify({ choices: [{ message, finish_reason: 'stop' }] }))
  }).unref()
  await once(model.listen(0, '127.0.0.1'), 'listening')
  await page.setViewportSize({ width: 390, height: 800 })
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.goto('/datasets/translated?tab=evaluation')

  const form = page.getByRole('form', { name: 'Translate and evaluate' })
  await expect(page.getByRole('form')).toBeVisible()
  await page.getByRole('button', { name: 'Translate here' }).press('Enter')
  await expect(form).toBeVisible()
  for (const typed of ['Chinese', 'oracle', `http://127.0.0.1:${(model.address() as AddressInfo).port}`]) {
    await page.keyboard.press('Tab')
    await page.keyboard.type(typed)
  }
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: 'Translations into Chinese' })).toBeVisible()
  await expect(page.getByRole('row', { name: /^hard oracle \d+ 1 100\.00/ })).toBeVisible()
  await expectAccessible(page)
  model.close()

  await page.goto(`/datasets/translated/${rows[0]!.id}`)
  await page.getByRole('link', { name: 'oracle (Chinese)' }).press('Enter')
  const lines = page.getByRole('region', { name: 'Text' })
  await expect(lines.getByText(rows[0]!.fr!.split('\n')[0]!)).toHaveCount(0)
  await expect(lines.getByText(rows[0]!.zh!.split('\n')[0]!)).toHaveCount(2)
  await expectAccessible(page)
})

test('the term view shows which terms a system dropped', async ({ page, app }) => {
  const { rows, scratch } = await smallGloss(app.workspace, 'evaluated-terms')
  await page.goto('/datasets/evaluated-terms?tab=evaluation')
  await attach(page, [
    writeSystem(
      scratch,
      'forgetful',
      rows.filter((row) => row.document !== 'd'),
      (row) => row.twi!.replace('dɔ ɔman', 'dɔ kuro'),
    ),
  ])
  await expect(page.getByRole('row', { name: /^forgetful 1 .* 80\.00$/ })).toBeVisible()
  await expectAccessible(page)

  await page
    .getByRole('row', { name: /^ɔman forgetful 1 of 3/ })
    .getByRole('link')
    .click()
  const output = page.getByRole('list', { name: 'Systems' })
  await expect(output.locator('mark')).toHaveText(['Ɔbarima'])
  await expect(output).toContainText('Dropped:ɔman')
  await expect(page.getByRole('row', { name: /nation Dropped by forgetful/ })).toBeVisible()
  await expectAccessible(page)

  await page.goto('/datasets/evaluated-terms')
  await expect(page.getByRole('article').filter({ hasText: 'Dropped by' })).toHaveText([
    /loves the nation.*Dropped by forgetful:ɔman/,
  ])
  await expectAccessible(page)
})

test('a test set opens on its ranking, shows why one system is better, and has those rows rated', async ({
  page,
  app,
}) => {
  const rows = testSetRows('zh')
  await importedRows(rows, app.workspace, 'ranked')
  await page.goto('/datasets/ranked?tab=evaluation')
  await expect(page.getByRole('group', { name: 'Ranking by chrF' }).getByRole('row')).toHaveText([
    /^System/,
    /^careful_zh11/,
    /^hasty_zh22/,
  ])
  await page.getByLabel('Rank by').selectOption('BLEU')
  await page.getByLabel('Break down by').selectOption('Domain')
  await page.reload()
  await expect(page.getByRole('group', { name: 'BLEU by domain' }).getByRole('row')).toHaveCount(5)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Download the table: Ranking by BLEU' }).click()
  expect(await downloaded(page, page.getByRole('button', { name: 'LaTeX' }))).toContain(
    '\\midrule\nhasty\\_zh & 2',
  )
  expect(await downloaded(page, page.getByRole('button', { name: 'CSV' }))).toMatch(/\r\ncareful_zh,1,1,\d/)
  await page.keyboard.press('Escape')
  const plot = await downloaded(page, page.getByRole('button', { name: 'Download as SVG: Ranking by BLEU' }))
  expect([plot.includes('careful_zh'), plot.includes('var(--color')]).toEqual([true, false])

  await page.getByRole('link', { name: 'careful_zh − hasty_zh' }).click()
  await expect(page.getByText(/careful_zh is significantly better/)).toBeVisible()
  await expect(page.getByRole('link', { name: 'The ranking' })).toBeFocused()
  await expect(page.locator('[lang=zh] mark').first()).toBeVisible()
  await expectAccessible(page)
  const word = page.getByRole('group', { name: 'Words that careful_zh gets right' }).getByRole('link').first()
  const title = `Where careful_zh gets “${await word.textContent()}” right`
  await word.click()
  await expect(page.getByRole('heading', { name: title })).toBeVisible()
  await page.goBack()
  await page.getByRole('button', { name: /^Rate these 1\d rows blind/ }).dblclick()
  await page.getByRole('button', { name: 'Create campaign' }).click()
  await expect(page).toHaveURL(/\/campaigns\/[\w-]+$/)
})

test('outputs and outside scores are attached to a table, and a rebuild says what it stranded', async ({
  page,
  app,
}) => {
  const rows = testSetRows().map(({ id, source_en, reference_fr }) => ({ id, source_en, reference_fr }))
  await importedRows(rows, app.workspace, 'rebuilt')
  await page.goto('/datasets/rebuilt?tab=evaluation')
  await page.getByRole('button', { name: 'Attach and score' }).click()
  await expect(page.getByRole('alert').filter({ hasText: 'needs a file' })).toBeVisible()
  await attach(page, [fileWith('mine.txt', rows.map((row) => row.reference_fr).join('\n'))])
  await page.getByRole('button', { name: 'Add a system' }).click()
  await page.getByRole('button', { name: 'Outside scores' }).click()
  await attach(page, [fileWith('mine.comet.txt', '0.875\n'.repeat(rows.length))], 'Attach the scores')
  await expect(page.getByRole('row', { name: /^mine 1 1 100\.00.* 0\.8750$/ })).toBeVisible()

  await importedRows(rows.slice(2), app.workspace, 'rebuilt')
  await page.reload()
  await expect(page.getByRole('row', { name: /^mine 1 1 100\.00.* 0\.8750$/ })).toBeVisible()
  const stranded = await downloaded(page, page.getByRole('link', { name: 'Download the stranded outputs' }))
  expect(
    stranded
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ).toEqual(['p1', 'p2'])
  await page.goto('/datasets/rebuilt/p3')
  await expect(page.getByRole('list', { name: 'Systems' })).toContainText('minechrF 100.00')

  await page.goto('/datasets/rebuilt')
  await page.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog')).toContainText('The outputs of 1 system (mine) will have no dataset')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  const entry = page.getByRole('listitem').filter({ hasText: 'of rebuilt, which was deleted' })
  expect((await downloaded(page, entry.getByRole('link'))).trim().split('\n')).toHaveLength(rows.length)
  await expectAccessible(page)
  await entry.getByRole('button', { name: 'Remove mine' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(entry).toHaveCount(0)
})
