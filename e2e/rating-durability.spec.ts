import { execFileSync } from 'node:child_process'
import { hexapla, startServer } from '../lib/testing/command.ts'
import { scratchFolder } from '../lib/testing/files.ts'
import { expect, test } from './app.ts'
import { campaignOn, connectionTo, expectItem, expectStatus, openLink, pageIsKept } from './rating.ts'

test('50 items rated with the connection cut after the first, through a reload, all arrive once', async ({
  page,
  app,
}) => {
  const connection = await connectionTo(app)
  const campaign = await campaignOn(connection.app)
  await openLink(page, campaign.link)
  await page.keyboard.press('1')
  await expectStatus(page, '1 saved')
  await expect.poll(() => pageIsKept(page)).toBe(true)

  connection.cut()
  for (let index = 1; index < 50; index++) await page.keyboard.press(`${1 + (index % 5)}`)
  await expectStatus(page, '49 waiting', '1 saved')
  await expect(page.getByText('No connection')).toBeVisible()
  await page.reload()
  await expectStatus(page, '49 waiting', '1 saved')
  connection.hang()
  await page.reload()
  await expectStatus(page, '49 waiting', '1 saved')
  await expect(page.getByText('All rated, but not all saved yet')).toBeVisible()
  expect(campaign.rows()).toBe(1)

  connection.restore()
  await expectStatus(page, '50 saved')
  await expect(page.getByText('All rated and saved')).toBeVisible()
  expect(campaign.rows()).toBe(50)
  expect(
    campaign
      .ratings()
      .map(({ score }) => score)
      .sort()
      .join(''),
  ).toBe([...'12345'].map((score) => score.repeat(10)).join(''))
})

test('two tabs on one link share their answers, and the later of two counts', async ({ page, app }) => {
  const connection = await connectionTo(app)
  const campaign = await campaignOn(connection.app)
  const other = await page.context().newPage()
  await openLink(page, campaign.link)
  await openLink(other, campaign.link)

  connection.cut()
  await page.keyboard.press('1')
  await page.keyboard.press('2')
  await expectStatus(other, '2 waiting', '0 saved')
  await expectItem(other, 1)
  await other.keyboard.press('5')
  await expectItem(other, 3)
  await expect(page.getByRole('button', { name: 'Item 1, waiting' })).toBeVisible()
  await other.close()

  connection.restore()
  await expectStatus(page, '2 saved')
  await expect.poll(campaign.rows).toBe(3)
  expect(
    campaign
      .ratings()
      .map(({ score }) => score)
      .sort(),
  ).toEqual([2, 5])
})

test('a disk that takes no more, and a server that is killed, show as not saved and lose nothing', async ({
  page,
}) => {
  test.skip(process.platform !== 'linux', 'prlimit is for Linux')
  let server = await startServer(scratchFolder(), '--no-demo')
  try {
    const campaign = await campaignOn(server)
    await openLink(page, campaign.link)
    await page.keyboard.press('3')
    await expectStatus(page, '1 saved')

    execFileSync('prlimit', ['--pid', `${server.pid}`, '--fsize=0:unlimited'])
    await page.keyboard.press('4')
    await expectStatus(page, '1 not saved', '1 saved')
    await expect(page.locator('main').getByRole('alert')).toContainText(/1 answer not saved.*disk/)
    execFileSync('prlimit', ['--pid', `${server.pid}`, '--fsize=unlimited'])
    await expectStatus(page, '2 saved')

    await server.stop('SIGKILL')
    await page.keyboard.press('5')
    await expect(page.getByText('No connection')).toBeVisible()
    server = await startServer(server.workspace, '--port', new URL(server.origin).port)
    await expectStatus(page, '3 saved')
    expect(campaign.rows()).toBe(3)
  } finally {
    await server.stop()
  }
})

test('a comment on a laptop that has not heard of the phone’s score leaves the score', async ({
  page,
  app,
  browser,
}) => {
  const connection = await connectionTo(app)
  const campaign = await campaignOn(app)
  await openLink(page, campaign.link.replace(app.origin, connection.app.origin))
  connection.cut()
  const phone = await (await browser.newContext()).newPage()
  await openLink(phone, campaign.link)
  await phone.keyboard.press('4')
  await expectStatus(phone, '1 saved')
  await phone.context().close()

  await page.getByLabel('Comment').fill('A name is misspelt.')
  await page.keyboard.press('Escape')
  connection.restore()
  await expect(page.getByText('4, saved')).toBeVisible()
  expect(campaign.ratings()).toEqual([{ score: 4, comment: 'A name is misspelt.' }])
})

test('a page left open sends again what a restored backup lacks', async ({ page }) => {
  let server = await startServer(scratchFolder(), '--no-demo')
  try {
    const campaign = await campaignOn(server)
    const rateUpTo = async (from: number, to: number) => {
      for (let item = from; item < to; item++) await page.keyboard.press('3')
      await expectStatus(page, `${to} saved`)
    }
    await openLink(page, campaign.link)
    await rateUpTo(0, 11)
    const backup = scratchFolder()
    expect(hexapla('backup', backup, '--data', server.workspace).status).toBe(0)
    await rateUpTo(11, 30)
    await server.stop()
    server = await startServer(backup, '--port', new URL(server.origin).port)
    await rateUpTo(30, 50)
    await expect(page.getByText('All rated and saved')).toBeVisible()
    expect(
      JSON.parse(hexapla('ratings', 'report', campaign.id, '--data', backup, '--json').stdout).ratings,
    ).toBe(50)
  } finally {
    await server.stop()
  }
})
