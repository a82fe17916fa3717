import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import type { Locator, Page } from '@playwright/test'
import type { RatingItem } from '../lib/ratings/campaign.ts'
import type { CampaignSettings } from '../lib/ratings/options.ts'
import { readResults } from '../lib/ratings/results.ts'
import { makeCampaign } from '../lib/ratings/testing/campaigns.ts'
import { openDatabase } from '../lib/workspace/database.ts'
import { openWorkspace } from '../lib/workspace/workspace.ts'
import { type App, expect } from './app.ts'

/** A campaign on the running app, with its first annotator's link and what the server holds of their answers. */
export async function campaignOn(app: App, items?: RatingItem[], settings?: CampaignSettings) {
  const workspace = openWorkspace(app.workspace)
  const { id, people } = await makeCampaign(workspace, items, settings)
  return {
    id,
    link: app.origin + people[0]!.path,
    ratings: () =>
      [...readResults(workspace, id).annotators[0]!.judgements.values()].map(({ rating }) => rating),
    rows: () => openDatabase(workspace).all('SELECT id FROM answers WHERE link = ?', people[0]!.id).length,
  }
}

export async function openLink(page: Page, link: string) {
  await page.goto(link)
  await expect(page.locator('main:not([aria-busy=true])')).toBeVisible()
}

export const expectItem = (page: Page, number: number) =>
  expect(page.getByRole('heading', { level: 2 })).toContainText(`Item ${number} of`)

export const expectStatus = (page: Page, ...badges: string[]) =>
  expect(page.getByTestId('save-status').locator('span')).toHaveText(badges)

export interface Point {
  x: number
  y: number
}

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!
  return { x: x + width / 2, y: y + height / 2 }
}

/**
 * Real touches, each along its points, 120 ms apart. They carry their times, so that a busy machine does not stretch
 * them.
 */
export async function touch(page: Page, ...strokes: Point[][]) {
  const session = await page.context().newCDPSession(page)
  let timestamp = Date.now() / 1000
  for (const points of strokes) {
    for (const [index, point] of points.entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove'
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [point],
        timestamp: (timestamp += 0.01),
      })
    }
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: (timestamp += 0.02),
    })
    timestamp += 0.09
    await page.waitForTimeout(120)
  }
  await session.detach()
}

export async function doubleTap(page: Page, target: Locator) {
  const centre = await centreOf(target)
  await touch(page, [centre], [centre])
}

/** Whether the page and its scripts would load without a connection. */
export const pageIsKept = (page: Page) =>
  page.evaluate(async () => {
    const scripts = [...document.querySelectorAll<HTMLScriptElement>('script[src]:not([nomodule])')]
    const copies = [location.href, ...scripts.map(({ src }) => src)].map((url) =>
      caches.match(url, { ignoreVary: true }),
    )
    return (await Promise.all(copies)).every(Boolean)
  })

/** A relay to the app that can really be cut. The browser's offline mode lets some requests past a service worker. */
export async function connectionTo(app: App) {
  const sockets = new Set<Socket>()
  let state: 'up' | 'cut' | 'hung' = 'up'
  const drop = (next: typeof state) => {
    state = next
    for (const socket of sockets) socket.destroy()
  }
  const relay = createServer((socket) => {
    if (state === 'cut') return void socket.destroy()
    sockets.add(socket)
    if (state === 'hung') return void socket.on('error', () => {})
    pipeline(socket, connect(Number(new URL(app.origin).port), '127.0.0.1'), socket, () =>
      sockets.delete(socket),
    )
  })
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    app: { ...app, origin: `http://127.0.0.1:${(relay.address() as AddressInfo).port}` },
    cut: () => drop('cut'),
    /** Takes requests, and answers none. */
    hang: () => drop('hung'),
    restore: () => drop('up'),
  }
}

/** Presses each of the keys, which are parted by spaces. */
export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key)
}
