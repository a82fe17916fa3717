import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { realPath, scratchFolder } from '../lib/testing/files.ts'
import { freePort, startNginx } from './nginx.ts'
import { run } from './site.ts'

test('on nginx, a link to a chain moves at most 2 MB beyond the index', async ({ page }) => {
  const [root, port] = [scratchFolder(), await freePort()]
  const folder = join(root, 'council')
  run('build', 'chains', realPath('data/un/security-council/un-sc'), '--out', folder)
  run('publish', folder, '--out', join(root, 'some/path'))
  const log = join(root, 'access.log')
  const nginx = startNginx(
    root,
    `log_format sizes '$uri $body_bytes_sent'; include /etc/nginx/mime.types;
     server { listen 127.0.0.1:${port}; root ${root}; access_log ${log} sizes; }`,
  )
  const textBytes = () =>
    [...readFileSync(log, 'utf8').matchAll(/\/data\/\S+ (\d+)/g)].reduce(
      (total, [, bytes]) => total + Number(bytes),
      0,
    )
  try {
    await expect(() =>
      page.goto(`http://127.0.0.1:${port}/some/path/?difficulty=hard#/datasets/council`),
    ).toPass()
    await expect(page.getByRole('status').filter({ hasText: 'chains' })).toHaveText('9 of 60 chains')
    // The page tries one range of four bytes, to see that the host answers them.
    expect(textBytes()).toBe(4)
    await page.getByRole('table').getByRole('link').first().click()
    await expect(page.locator('[data-line="20"] [lang=ar]')).toBeVisible()
    expect(textBytes()).toBeGreaterThan(4)
    expect(textBytes()).toBeLessThan(2_000_000)
  } finally {
    nginx.kill()
  }
})
