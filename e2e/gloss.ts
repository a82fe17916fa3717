import type { Browser, Page } from '@playwright/test'
import { hexapla } from '../lib/testing/command.ts'
import { fileOf } from '../lib/testing/files.ts'
import { type App, expect } from './app.ts'

export const ROW = {
  english: 'The old man loves the nation and the river.',
  english_pretranslated: 'The <Akwakora> loves the <no> and the river.',
  twi_bracketed: '<Akwakora> dɔ ɔman kɛse <no> ne asuo.',
  twi: 'Akwakora dɔ ɔman kɛse no ne asuo.',
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } }

export function importRows(app: App, name: string, rows: object[] = [{ id: name, ...ROW }]) {
  const { status, stderr } = hexapla(
    'import',
    fileOf(`${name}.jsonl`, rows),
    '--overwrite',
    '--data',
    app.workspace,
  )
  expect(status, stderr).toBe(0)
}

/** Makes a reviewer's link, and with the first one the review. */
export async function invite(owner: Page, app: App, dataset: string, name?: string) {
  const post = async ([path, body]: string[]) => {
    const response = await fetch(path!, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
    })
    return (await response.json()).path as string
  }
  return (
    app.origin +
    (await owner.evaluate(post, [`/api/datasets/${dataset}/reviewers`, JSON.stringify({ name })]))
  )
}

/** Imports one row, starts its review, and gives the reviewer's link. */
export function startReview(owner: Page, app: App, name: string, rows?: object[]) {
  importRows(app, name, rows)
  return invite(owner, app, name)
}

/** Opens a link in a browser of its own, on the queue that is in the order of the text. */
export async function openReview(browser: Browser, link: string, device = {}) {
  const page = await (await browser.newContext(device)).newPage()
  await page.goto(link)
  await page.goto(`${link.split('?')[0]}?order=confidence`)
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false')
  return page
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key)
}

export const expectSaved = (page: Page, count: number) =>
  expect(page.getByTestId('save-status')).toHaveText(`${count} saved`)
