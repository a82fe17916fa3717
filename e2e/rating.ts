import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { pipeline } from 'node:stream'
import type { Page } from '@playwright/test'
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

/** A relay to the app that can really be cut. The browser's offline mode lets some requests past a service worker. */
export async function connectionTo(app: App) {
  const sockets = new Set<Socket>()
  let isCut = false
  const relay = createServer((socket) => {
    if (isCut) return void socket.destroy()
    sockets.add(socket)
    pipeline(socket, connect(Number(new URL(app.origin).port), '127.0.0.1'), socket, () =>
      sockets.delete(socket),
    )
  })
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    app: { ...app, origin: `http://127.0.0.1:${(relay.address() as AddressInfo).port}` },
    cut() {
      isCut = true
      for (const socket of sockets) socket.destroy()
    },
    restore: () => void (isCut = false),
  }
}
