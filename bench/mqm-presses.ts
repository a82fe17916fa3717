// The presses that it takes to mark one error with its category and severity, beside Pearmut, by mouse.
// Pearmut needs Python 3.12 or later: name it with PEARMUT_PYTHON if python3 is older.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, expect, type Locator, type Page } from '@playwright/test'
import { findBrowser } from '../e2e/browser.ts'
import { formatTable } from '../lib/base/format.ts'
import { readResults } from '../lib/ratings/results.ts'
import { makeCampaign } from '../lib/ratings/testing/campaigns.ts'
import { startServer } from '../lib/testing/command.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { freshFolder, peerEnvironment } from './harness.ts'
import { startPeer } from './peer-server.ts'

const SOURCE = 'The cat sleeps on the mat.'
const TRANSLATION = 'Der Hund schläft auf einer Matte.'
const CASES = [
  { words: 'Hund', severity: 'minor' },
  { words: 'Hund', severity: 'major' },
  { words: 'auf einer Matte', severity: 'major' },
]

type Case = (typeof CASES)[number]

/** Counts the presses of the mouse's button that reach the page. */
async function counting(page: Page, work: () => Promise<void>): Promise<number> {
  await page.evaluate(`window.presses = 0; addEventListener('pointerdown', () => presses++, true)`)
  await work()
  return page.evaluate<number>('presses')
}

async function inHexapla(page: Page, { words, severity }: Case): Promise<number> {
  const item = {
    id: 'a',
    source: { text: SOURCE, language: 'en' },
    translation: { text: TRANSLATION, language: 'de' },
  }
  const { id, people } = await makeCampaign(workspace, [item], { scale: 'mqm' })
  await page.goto(ours.origin + people[0]!.path)
  await page.locator('main[aria-busy=false]').waitFor()
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true })
  const presses = await counting(page, async () => {
    await button(words.split(' ')[0]!).hover({ position: { x: 1, y: 10 } })
    await page.mouse.down()
    if (words.includes(' ')) {
      const { x, y, width } = (await button(words.split(' ').at(-1)!).boundingBox())!
      await page.mouse.move(x + width - 1, y + 10, { steps: 3 })
    }
    await page.mouse.up()
    if (severity === 'major') await button('major').click()
    await button('Accuracy/Mistranslation').click()
  })
  const start = TRANSLATION.indexOf(words)
  await expect
    .poll(() => [...readResults(workspace, id).annotators[0]!.judgements.values()][0]?.rating.errors)
    .toMatchObject([{ start, end: start + words.length, severity, category: 'Accuracy/Mistranslation' }])
  return presses
}

async function inPearmut(page: Page, { words, severity }: Case): Promise<number> {
  await page.goto(`${peer.origin}/annotate?campaign_id=bench&user_id=one`)
  const characters = page.locator('.tgt_char')
  const start = TRANSLATION.indexOf(words)
  await characters.first().waitFor()
  let inMenus = 0
  const presses = await counting(page, async () => {
    await characters.nth(start).click()
    await characters.nth(start + words.length - 1).click()
    // A menu is drawn by the browser, outside the page. It takes one press to open and one to choose.
    for (const [index, choice] of ['Accuracy', 'Mistranslation'].entries()) {
      await page.locator('.span_toolbox select').nth(index).selectOption(choice)
      inMenus += 2
    }
    await page.locator(`.span_toolbox .error_${severity}`).click()
  })
  await expect(page.locator(`.tgt_char.error_${severity}`)).toHaveCount(words.length)
  return presses + inMenus
}

const workspace = openWorkspace(freshFolder('mqm-presses'))
const bin = peerEnvironment('ratings', process.env.PEARMUT_PYTHON)
const cwd = freshFolder('pearmut')
const info = { assignment: 'task-based', protocol: 'MQM', users: ['one'] }
const data = [[[{ item_id: 'a', src: SOURCE, tgt: { system: TRANSLATION } }]]]
writeFileSync(join(cwd, 'campaign.json'), JSON.stringify({ campaign_id: 'bench', info, data }))
execFileSync(join(bin, 'pearmut'), ['add', 'campaign.json'], { cwd })

const peer = await startPeer([join(bin, 'uvicorn'), 'pearmut.app:app'], { cwd })
const ours = await startServer(workspace.root, '--no-demo')
const browser = await chromium.launch({ executablePath: findBrowser() })
try {
  const rows: string[][] = []
  for (const error of CASES) {
    const presses = [
      await inHexapla(await browser.newPage(), error),
      await inPearmut(await browser.newPage(), error),
    ]
    rows.push([`"${error.words}", ${error.severity}`, ...presses.map(String)])
  }
  console.log(formatTable(['Presses to mark a mistranslation', 'Hexapla', 'Pearmut'], rows))
} finally {
  await browser.close()
  await Promise.all([ours.stop(), peer.stop()])
}
