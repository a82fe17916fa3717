// Run by .ci/package in a folder where Hexapla is installed: tries the command, the library and the app.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { setTimeout } from 'node:timers/promises'
import { importFiles, type Manifest, openDataset, verify } from 'hexapla'

const COMMAND = 'node_modules/.bin/hexapla'

function writeCorpus(): void {
  const lines = Array.from({ length: 3000 }, (_, line) => line)
  const write = (suffix: string, lineOf: (line: number) => string): void =>
    writeFileSync(`corpus.${suffix}`, lines.map((line) => `${lineOf(line)}\n`).join(''))
  write('ids', (line) => `2001/s/res/${Math.floor(line / 20)} en:${line}:1`)
  for (const language of ['en', 'fr', 'es', 'zh', 'ru', 'ar'])
    write(language, (line) => `Line ${line} in ${language}: ${'word '.repeat(20)}end.`)
}

async function useCommandAndLibrary(): Promise<void> {
  execFileSync(COMMAND, ['build', 'chains', 'corpus', '--out', 'chains'])
  const { manifest }: { manifest: Manifest } = await openDataset('chains')
  assert(manifest.rows > 0)
  await verify({ folder: 'chains' })
  execFileSync(COMMAND, ['publish', 'chains', '--out', 'site'])
  for (const file of ['index.html', 'assets/main.js', 'assets/worker.js']) assert(existsSync(`site/${file}`))
  const { data } = await importFiles({ files: ['corpus.en', 'corpus.fr'], out: 'pairs' })
  assert.equal(data.manifest.rows, 3000)
  // @ts-expect-error -- the types know the options
  await assert.rejects(importFiles({ file: 'corpus.en' }))
}

async function printedLink(output: Readable): Promise<URL> {
  for await (const line of createInterface(output)) {
    const link = /http\S+/.exec(line)
    if (link) return new URL(link[0])
  }
  assert.fail('The server stopped before it was ready.')
}

async function useApp(link: URL): Promise<void> {
  const headers = { Authorization: `Bearer ${link.searchParams.get('token')}` }
  const call = async (path: string, init?: RequestInit): Promise<string> => {
    const response = await fetch(new URL(path, link), { headers, ...init })
    const text = await response.text()
    assert(response.ok, `${path} answered ${response.status}: ${text.slice(0, 300)}`)
    return text
  }
  const order = { command: 'build chains', options: { prefix: `${process.cwd()}/corpus` } }
  let job = JSON.parse(await call('/api/jobs', { method: 'POST', body: JSON.stringify(order) }))
  while (job.state === 'queued' || job.state === 'running') {
    await setTimeout(200)
    job = JSON.parse(await call(`/api/jobs/${job.id}`))
  }
  assert.equal(job.state, 'done', job.error)

  for (const page of ['/', '/jobs/new/import', '/campaigns', job.result.page]) {
    const assets = (await call(page)).match(/\/_next\/static\/[^"\\]+/g) ?? []
    assert(assets.length > 0)
    for (const asset of new Set(assets)) await call(asset)
  }
  await call('/offline.js')
  await call('/engine/1.28.0/duckdb-eh.wasm', { method: 'HEAD' })
}

writeCorpus()
await useCommandAndLibrary()
const server = spawn(COMMAND, ['serve', '--port', '0', '--allow', '.'], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
try {
  await useApp(await printedLink(server.stdout))
} finally {
  server.kill()
}
