import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { numberedItems } from '../lib/ratings/testing/campaigns.ts'
import { startServer } from '../lib/testing/command.ts'
import { scratchFolder } from '../lib/testing/files.ts'
import { campaignOn, expectStatus, openLink, pageIsKept } from './rating.ts'

async function freePort() {
  const probe = createServer()
  await once(probe.listen(0, '127.0.0.1'), 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

/** nginx on loopback, with a self-signed certificate and the settings that the deployment page asks for. */
function startNginx(port: number, upstream: string) {
  const folder = scratchFolder()
  const certify = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem'
  execFileSync('openssl', certify.split(' '), { cwd: folder, stdio: 'ignore' })
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  )
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off; ${temporary.join(' ')}
       server {
         listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
         location / { proxy_pass ${upstream}; proxy_set_header X-Forwarded-Proto $scheme; }
       }
     }`,
  )
  return spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' })
}

test('through nginx with HTTPS, a link is rated, reloaded while the server is down, and exported', async ({
  playwright,
  launchOptions,
}) => {
  const port = await freePort()
  const origin = `https://localhost:${port}`
  let server = await startServer(scratchFolder(), '--no-demo', '--public-url', origin)
  const nginx = startNginx(port, server.origin)
  // A service worker needs the whole browser to accept the certificate.
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: ['--ignore-certificate-errors'],
  })
  try {
    const campaign = await campaignOn({ ...server, origin }, numberedItems(3))
    const owner = await browser.newPage({ ignoreHTTPSErrors: true })
    await expect(() => owner.goto(server.link.replace(server.origin, origin))).toPass()
    await owner.goto(`${origin}/campaigns/${campaign.id}`)
    await expect(owner.getByText(`These links lead to ${origin}`)).toBeVisible()

    const page = await browser.newPage()
    await openLink(page, campaign.link)
    expect(await page.context().cookies()).toMatchObject(Array(2).fill({ secure: true, httpOnly: true }))
    await page.keyboard.press('4')
    await expectStatus(page, '1 saved')
    await expect.poll(() => pageIsKept(page)).toBe(true)

    await server.stop()
    await page.keyboard.press('5')
    await page.reload()
    await expectStatus(page, '1 waiting', '1 saved')
    server = await startServer(
      server.workspace,
      '--port',
      new URL(server.origin).port,
      '--public-url',
      origin,
    )
    await expectStatus(page, '2 saved')
    const exported = await owner.request.get(`${origin}/api/campaigns/${campaign.id}/export?format=jsonl`)
    const rows = (await exported.text()).trim().split('\n')
    expect(rows.map((row) => JSON.parse(row).score).sort()).toEqual([4, 5])
  } finally {
    await browser.close()
    nginx.kill()
    await server.stop()
  }
})
