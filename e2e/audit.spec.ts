import { join } from 'node:path'
import { faultyPairs } from '../lib/audit/testing/corpus.ts'
import { hexapla } from '../lib/testing/command.ts'
import { fileOf, scratchFolder } from '../lib/testing/files.ts'
import { expect, expectAccessible, test } from './app.ts'

test('the owner audits a corpus and decides rows, a reviewer helps, and clean applies it all', async ({
  page,
  app,
  browser,
}) => {
  test.slow()
  const folder = join(app.workspace, 'datasets/noisy')
  expect(hexapla('import', fileOf('noisy.jsonl', faultyPairs()), '--out', folder).status).toBe(0)
  await page.goto('/datasets/noisy?tab=audit')
  await page.getByRole('button', { name: 'Run the audit' }).click()
  await page.waitForURL('**/jobs/*')
  await page.locator('a[href$="noisy?tab=audit"]').click()

  const list = page.getByRole('list', { name: 'Audited rows' })
  const rows = list.getByRole('listitem')
  await expect(rows.first()).toContainText('Suspicion 1.00')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Damaged text' }).click()
  await expect(rows).toHaveCount(2)
  await page.keyboard.press('d')
  await page.keyboard.press('e')
  await page.getByRole('textbox', { name: 'Twi' }).fill('Ɛyɛ.')
  await page.keyboard.press('Enter')
  await expect(page.getByText('0 kept, 1 dropped, 1 edited.')).toBeVisible()
  await page.reload()
  await expect(rows.first()).toContainText('Dropped')
  await expect(rows.last()).toContainText('Ɛyɛ.')

  const added = await page.request.post('/api/datasets/noisy/audit/reviewers', {
    data: { name: 'Reviewer' },
    headers: { Origin: app.origin },
  })
  const context = await browser.newContext({ viewport: { width: 390, height: 800 } })
  const reviewer = await context.newPage()
  await reviewer.goto(app.origin + (await added.json()).path)
  await reviewer.getByRole('button', { name: 'Duplicate' }).click()
  await expect(reviewer.getByRole('heading', { name: '2 rows', exact: true })).toBeVisible()
  await reviewer
    .getByRole('listitem')
    .filter({ hasText: 'exactly' })
    .getByRole('button', { name: 'Keep' })
    .click()
  await expect(reviewer.getByTestId('save-status')).toHaveText('1 saved')
  await reviewer.getByRole('button', { name: 'Settle this view' }).click()
  await reviewer.getByLabel('Drop every undecided row').check()
  await reviewer.getByRole('button', { name: 'Settle', exact: true }).click()
  await expect(reviewer.getByText('1 kept, 2 dropped, 1 edited.')).toBeVisible()
  await context.close()

  await page.getByRole('button', { name: 'Start a human audit' }).click()
  await expect(page.getByRole('heading', { name: '100 rows to judge' })).toBeVisible()
  await expect(page.getByRole('row', { name: /^Damaged text/ }).getByRole('cell')).toHaveText([
    '2',
    '2',
    '100%',
    '34% to 100%',
  ])
  await expect(page.getByRole('row', { name: /^Duplicate/ }).getByRole('cell')).toHaveText([
    '2',
    '1',
    '0%',
    '0% to 79%',
  ])

  const cleaned = hexapla('clean', folder, '--data', app.workspace, '--out', scratchFolder())
  expect(cleaned.stdout).toContain('Kept 397 of 400 rows')
  await page.getByRole('link', { name: 'Write a clean copy' }).click()
  await expect(page.getByRole('heading', { name: 'Write a clean corpus' })).toBeVisible()
})

test('the reader marks a chain’s lines with the audit’s flags', async ({ page, app }) => {
  const lines = faultyPairs().slice(78, 82)
  const [en, fr] = [lines.map(({ en }) => en).join('\n'), lines.map(({ tw }) => tw).join('\n')]
  const chain = {
    id: 'c',
    year: '2000',
    domain: 'x',
    source_documents: 'a',
    difficulty: 'easy',
    word_count_en: 50,
    en,
    fr,
  }
  const folder = join(app.workspace, 'datasets/noisy-chains')
  hexapla('import', fileOf('chains.jsonl', [chain]), '--out', folder)
  expect(hexapla('audit', folder, '--data', app.workspace).status).toBe(0)
  await page.goto('/datasets/noisy-chains?tab=audit')
  await page.getByRole('link', { name: 'c, line 3' }).click()
  await expect(page.getByRole('cell').filter({ hasText: 'Untranslated' })).toHaveCount(1)
})
