// Playwright needs a Firefox of its own making. Puppeteer drives the one that people have, through WebDriver BiDi.
import { execFileSync } from 'node:child_process'
import { expect, test } from '@playwright/test'
import { launch } from 'puppeteer-core'
import { numberedItems } from '../lib/ratings/testing/campaigns.ts'
import { startServer } from '../lib/testing/command.ts'
import { scratchFolder } from '../lib/testing/files.ts'
import { campaignOn, connectionTo } from './rating.ts'

test('in Firefox, errors are marked and scored, and answers wait out a cut connection', async () => {
  const server = await startServer(scratchFolder(), '--no-demo')
  const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim()
  const browser = await launch({ browser: 'firefox', executablePath })
  try {
    const connection = await connectionTo(server)
    const campaign = await campaignOn(connection.app, numberedItems(3), { scale: 'esa' })
    const page = await browser.newPage()
    const textsOf = (selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent))
    const expectStatus = (...badges: string[]) =>
      expect.poll(() => textsOf('[data-testid=save-status] span')).toEqual(badges)
    await page.goto(campaign.link)
    await page.waitForSelector('main[aria-busy=false]')

    const words = await page.$$('[role=toolbar] [role=button]')
    const [first, last] = [(await words[0]!.boundingBox())!, (await words[1]!.boundingBox())!]
    await page.mouse.move(first.x + 1, first.y + first.height / 2)
    await page.mouse.down()
    await page.mouse.move(last.x + last.width - 2, last.y + last.height / 2, { steps: 4 })
    await page.mouse.up()
    await expect.poll(() => textsOf('[aria-label$="minor error"]')).toEqual(['La traduction'])
    await page.click('button[aria-label="70"]', { count: 2 })
    await page.keyboard.press(' ')
    await expectStatus('1 saved')
    expect(await textsOf('h2')).toEqual(['Item 2 of 3'])

    connection.cut()
    for (const key of ['9', 'x'] as const) await page.keyboard.press(key)
    await expectStatus('2 waiting', '1 saved')
    connection.restore()
    await expectStatus('3 saved')
    await page.reload()
    await expect.poll(() => textsOf('main')).toEqual([expect.stringContaining('All rated and saved')])
    const marked = { score: 70, spans: [{ start: 0, end: 13, severity: 'minor' }] }
    expect(campaign.ratings()).toEqual(expect.arrayContaining([marked, { score: 90 }, { cannotJudge: true }]))
  } finally {
    await browser.close()
    await server.stop()
  }
})
