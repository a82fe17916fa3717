import { serveJson } from '../lib/models/testing/serve-json.ts'
import { hexapla } from '../lib/testing/command.ts'
import { fileOf } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'
import { ROW } from './gloss.ts'

const DEMO = '/datasets/demo-gloss'

test('a researcher reads terms side by side, filters them, and follows the glossary', async ({ page }) => {
  await page.goto(DEMO)
  await page.getByRole('article', { name: 'article-16-1' }).getByText('women', { exact: true }).focus()
  await expect(page.locator('[data-lit]')).toHaveText(['women', 'mmaa'])
  await expect(page.getByRole('tooltip')).toContainText(/Dictionary: mmaa · Confidence [01]\.\d\d/)
  await expectAccessible(page)
  await page.getByLabel('Split').selectOption('test')
  await expect(page.getByRole('article')).toHaveCount(3)
  await page.getByLabel('Verdict').selectOption('moved')
  await expect(page.getByText('No chunk passes these filters')).toBeVisible()

  await page.goto(`${DEMO}?tab=glossary`)
  await page.getByRole('searchbox').fill('mmara')
  // The earlier list is dimmed until the new one comes.
  await expect(
    page.getByRole('list', { name: 'Glossary' }).getByRole('link', { name: 'religion' }),
  ).toHaveCount(0)
  await expectAccessible(page)
  await page.getByRole('link', { name: /^mmara \d+ in the dictionary/ }).click()
  await expect(page.locator('[data-lit]').first()).toHaveText('law')
  await page.getByRole('article').first().getByRole('link').click()
  await expect(page.getByRole('heading', { name: 'As stored' })).toBeVisible()
  await expectAccessible(page)

  await page.goto(`${DEMO}?tab=training`)
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'JSON Lines' }).first().click()
  expect((await download).suggestedFilename()).toBe('demo-gloss-umt5.jsonl')
  const glossary = page.waitForEvent('download')
  await page.getByRole('button', { name: 'TBX' }).click()
  expect((await glossary).suggestedFilename()).toBe('demo-gloss-glossary.tbx')
})

test('a researcher pastes English, and sees it bracketed', async ({ page }) => {
  await page.goto(`${DEMO}?tab=apply`)
  await page
    .getByRole('textbox', { name: 'English' })
    .fill('# The law\n\nThe women sell food to the zebra if x<5.')
  const expected = '# The <mmara>\n\nThe <mmaa> sell <aduane> to the zebra if x<5.'
  await expect(page.getByTestId('bracketed')).toHaveText(expected)
  await expect(page.getByText('Without a translation: zebra')).toBeVisible()
  await expectAccessible(page)
  await page.reload()
  await expect(page.getByTestId('bracketed')).toHaveText(expected)

  const model = await serveJson(({ body }) => ({
    choices: [
      { message: { content: body.messages.at(-1).content.replace('<aduane>', 'it') }, finish_reason: 'stop' },
    ],
  }))
  await page.getByRole('textbox', { name: /^Translator The/ }).fill('mock')
  await page.getByRole('textbox', { name: /^Translator’s endpoint/ }).fill(model.url)
  await page.getByRole('button', { name: 'Translate', exact: true }).click()
  await expect(page.getByText('dropped 1 of the 3 terms: aduane')).toBeVisible({ timeout: 30_000 })
  await expect(page.getByText('The mmaa sell it to the zebra if x<5.').first()).toBeVisible()
  await model.close()
})

test('an imported table lists the rows that break an invariant', async ({ page, app }) => {
  hexapla(
    'import',
    fileOf('broken.jsonl', [ROW, { ...ROW, twi_bracketed: ROW.twi }]),
    '--data',
    app.workspace,
  )
  await page.goto('/datasets/broken')
  await expect(page.getByRole('article')).toHaveCount(2)
  await page.getByRole('button', { name: 'List them' }).click()
  await expect(page.getByRole('article')).toHaveText([
    /<Akwakora> <no> in the English, but no terms in the translation/,
  ])
})

test('a researcher builds from the form', async ({ page }) => {
  await page.goto('/jobs/new/build/gloss?tokenizer=words&name=mine')
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles(fileOf('mine.jsonl', [ROW]))
  await expect(page.getByRole('button', { name: /mine\.jsonl/ })).toBeVisible()
  await page.locator('main button[type=submit]').click()
  await page.locator('main a[href="/datasets/mine"]').first().click()
  await expect(page.getByRole('article')).toContainText(ROW.twi)
})
