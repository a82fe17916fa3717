import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/files.ts'
import { Database } from './database.ts'

const FIRST = 'CREATE TABLE notes (text TEXT)'

function open(path: string, ...migrations: string[]) {
  const database = new Database(path)
  database.migrate({ part: 'notes', migrations })
  return database
}

test('a later release migrates what an earlier one stored, and an earlier one refuses what it cannot read', () => {
  const path = join(scratchFolder(), 'test.sqlite')
  open(path, FIRST).run('INSERT INTO notes VALUES (?)', 'kept')
  const later = open(path, FIRST, 'ALTER TABLE notes ADD stars INTEGER DEFAULT 3')
  expect(later.all('SELECT * FROM notes')).toEqual([{ text: 'kept', stars: 3 }])
  expect(() => open(path, FIRST)).toThrow(/newer release/)
})

test('a migration that fails changes nothing', () => {
  const path = join(scratchFolder(), 'test.sqlite')
  expect(() => open(path, FIRST, 'NONSENSE')).toThrow(/syntax/)
  expect(open(path, FIRST).all('SELECT * FROM notes')).toEqual([])
})

test('SQLite is a release in which a checkpoint cannot lose another process’s commit', () => {
  const { version } = open(join(scratchFolder(), 'test.sqlite')).get('SELECT sqlite_version() AS version')
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0)
})

test.each([
  ['its header', 0],
  ['a table', 3 * 4096],
])('a database that is damaged in %s names its file, says what to do, and is left as it is', (_, from) => {
  const [sound, path] = ['sound', 'damaged'].map((name) => join(scratchFolder(), `${name}.sqlite`))
  open(sound, FIRST).copyTo(path)
  const damaged = readFileSync(path).fill('x', from)
  writeFileSync(path, damaged)
  expect(() => open(path, FIRST).all('SELECT * FROM notes')).toThrow(
    new RegExp(`${path} is damaged.*backup.*rescue`),
  )
  expect(readFileSync(path).subarray(from)).toEqual(damaged.subarray(from))
})
