import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { COMMAND } from '../testing/command.ts'
import { scratchFolder, writeFiles } from '../testing/files.ts'

/** `start`, and then 5 GB of one letter. */
const endless = (start: string) =>
  Buffer.concat([gzipSync(start), ...Array(5000).fill(gzipSync('a'.repeat(1e6)))])
const names = Array.from({ length: 100_000 }, (_, column) => `c${column}`)

function hugeWorkbook() {
  const archive = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': randomBytes(1e6) }))
  const UNPACKED_SIZE_FIELD = 24
  archive.writeUInt32LE(9e8, archive.lastIndexOf('PK\x01\x02') + UNPACKED_SIZE_FIELD)
  return archive
}

/** A table of two rows, and a value at `stray`. */
function workbookWith(stray: string) {
  const row = (...cells: [address: string, text: string][]) =>
    `<row r="${cells[0][0].replace(/\D+/, '')}">${cells.map(([address, text]) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`
  const rows = row(['A1', 'en'], ['B1', 'fr']) + row(['A2', 'Yes'], ['B2', 'Oui']) + row([stray, 'x'])
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  })
}

function importCapped(name: string, content: string | Uint8Array) {
  const [file, out] = [writeFiles({ [name]: content })[0], join(scratchFolder(), 'out')]
  const command = ['--max-old-space-size=400', COMMAND, 'import', file, '--out', out]
  return { out, ...spawnSync(process.execPath, command, { encoding: 'utf8', timeout: 60_000 }) }
}

test('a stray cell a million rows down is one more row', () => {
  expect(importCapped('stray.xlsx', workbookWith('J1048576')).stdout).toMatch(/Imported 2 rows/)
})

test.each([
  ['row.csv.gz', endless('en,fr\na,"'), /line 2: a row is longer than the limit of 64 MB/],
  ['row.jsonl.gz', endless('{"en":"a"}\n{"en":"'), /line 2: a row is longer than the limit of 64 MB/],
  ['row.json.gz', endless('[{"en":"'), /a JSON object over the limit of 64 MB/],
  ['wide.csv', `${names}\n${names}\n`, /more columns than the limit of 2,000/],
  ['wide.jsonl', `{${names.map((name) => `"${name}":1`)}}`, /more columns than the limit of 2,000/],
  ['deep.jsonl', `{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, /line 1: .* limit of 100 levels/],
  [
    'unit.tmx.gz',
    endless('<tmx><body><tu><tuv xml:lang="en"><seg>'),
    /line 1: a row is longer than the limit of 64 MB/,
  ],
  ['deep.tmx', `<tmx>${'<a>'.repeat(1e5)}`, /line 1: elements are nested past the limit of 100 levels/],
  ['bomb.zip', hugeWorkbook(), /unpacks to 900 MB, past the limit of 200 times its size/],
  ['huge.xlsx', hugeWorkbook(), /limit of 200 MB for a workbook/],
  ['corner.xlsx', workbookWith('XFD1048576'), /as far as XFD1048576, past the limit of 20,000,000 cells/],
])('%s is refused within a cap on memory and time', (name, content, message) => {
  const { status, stderr, out } = importCapped(name, content)
  expect(stderr).toMatch(message)
  expect([status, existsSync(out)]).toEqual([1, false])
})
