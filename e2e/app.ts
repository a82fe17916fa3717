import AxeBuilder from '@axe-core/playwright'
import { test as base, expect, type Page } from '@playwright/test'
import { startServer } from '../lib/testing/command.ts'
import { scratchFolder } from '../lib/testing/files.ts'

export type App = Awaited<ReturnType<typeof startServer>>

/** `app` is a server on a new workspace with the demo. `page` has opened the owner's link to it. */
export const test = base.extend<object, { app: App }>({
  app: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const app = await startServer(scratchFolder())
      await use(app)
      await app.stop()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ app }, use) => use(app.origin),
  page: async ({ page, app }, use) => {
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.context().on('request', (request) => {
      const { protocol, hostname } = new URL(request.url())
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(`Requested ${request.url()}`)
    })
    await page.goto(app.link)
    await use(page)
    expect(faults).toEqual([])
  },
})

export async function expectAccessible(page: Page) {
  // What is about to be replaced is dimmed.
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  // A page that is being refreshed can be without its title for a moment. A lasting violation still fails.
  await expect(async () => {
    const { violations } = await new AxeBuilder({ page }).analyze()
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([])
  }).toPass({ intervals: [500], timeout: 30_000 })
}

export { expect }
