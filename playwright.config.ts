import { readdirSync } from 'node:fs'
import { defineConfig } from '@playwright/test'
import { findBrowser } from './e2e/browser.ts'

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser() },
  },
  // A worker is not shared between projects, so each file gets a server and a workspace of its own.
  projects: readdirSync('e2e')
    .filter((file) => file.endsWith('.spec.ts'))
    .map((file) => ({
      name: file.endsWith('.real.spec.ts') ? 'real' : 'journeys',
      testMatch: `e2e/${file}`,
    })),
})
