import type { Browser, Page } from '@playwright/test'
import { formatCount } from '../lib/base/format.ts'
import { median } from './harness.ts'

/** How far through the dataset each trial looks. */
export const TRIALS = [0.1, 0.3, 0.5, 0.7, 0.9]
export const FIRST_LINE = '[data-line="1"]'
/** A new profile's processes go on starting for a while, which is no part of a page's time. */
const BROWSER_START_MS = 300

export interface Served {
  link: string
  origin: string
}

export const ms = (time: number): string => `${formatCount(Math.round(time))} ms`

/** A page in a browser profile of its own, so that nothing comes from a cache. */
export async function freshPage(browser: Browser, { link, origin }: Served): Promise<Page> {
  const page = await browser.newPage({ baseURL: origin, viewport: { width: 1440, height: 900 } })
  page.setDefaultTimeout(600_000)
  await page.request.get(link)
  await page.waitForTimeout(BROWSER_START_MS)
  return page
}

export function mediansOf<Name extends string>(results: Record<Name, number>[]): Record<Name, number> {
  const names = Object.keys(results[0]!) as Name[]
  const medians = names.map((name) => [name, median(results.map((result) => result[name]))])
  return Object.fromEntries(medians)
}

/** Milliseconds from the request to the end of the first frame that has the element, by the browser's clock. */
export async function timeVisit(page: Page, path: string, selector: string): Promise<number> {
  await page.addInitScript(`(window.shownAt ??= {})[${JSON.stringify(selector)}] = new Promise((resolve) => {
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })
      : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })`)
  await page.goto(path, { waitUntil: 'commit' })
  return page.evaluate<number>(`window.shownAt[${JSON.stringify(selector)}]`)
}
