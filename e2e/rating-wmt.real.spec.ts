import { hexapla } from '../lib/testing/command.ts'
import { realPath } from '../lib/testing/files.ts'
import { expect, test } from './app.ts'
import { openLink, press } from './rating.ts'

test('a WMT document is rated side by side with MQM by keyboard, and the exported spans cut out the marked text', async ({
  page,
  app,
}) => {
  const folder = `${app.workspace}/datasets/wmt`
  hexapla('import', realPath('data/wmt24/txt'), '--pair', 'en-cs', '--out', folder)
  const translations = ['GPT-4', 'Claude-3.5', 'IKUN-C']
  const data = {
    dataset: 'wmt',
    view: 'domain=news',
    translations,
    scale: 'mqm',
    size: 1,
    documents: true,
    sideBySide: true,
  }
  const { id, size } = await (await page.request.post('/api/campaigns', { data })).json()
  const [{ path }] = await (await page.request.get(`/api/campaigns/${id}/links`)).json()
  await openLink(page, path)
  expect(size).toBeGreaterThan(1)
  expect(await page.content()).not.toMatch(/GPT-4|Claude|IKUN/)

  const marked: string[] = []
  for (let item = 0; item < 3 * size; item++) {
    for (const [moves, key] of [
      ['ArrowDown ArrowRight Shift+ArrowRight', 'Shift+M'],
      ['ArrowUp ArrowRight', 'o'],
    ]) {
      await press(page, moves!)
      marked.push((await page.locator('#question [lang]').textContent())!)
      await press(page, key!)
    }
    await press(page, 'n')
  }
  await expect(page.getByText('All rated and saved')).toBeVisible()
  const text = await (await page.request.get(`/api/campaigns/${id}/export?format=jsonl`)).text()
  const rows = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const cut = rows.flatMap((row) =>
    row.spans.map(({ side, start, end }: { side: string; start: number; end: number }) =>
      [...row[side]].slice(start, end).join(''),
    ),
  )
  expect(cut.sort()).toEqual(marked.sort())
  for (const row of rows)
    expect([row.score, row.line > 1, row.document, row.seconds > 0]).toEqual([
      6,
      true,
      rows[0].document,
      true,
    ])
})
