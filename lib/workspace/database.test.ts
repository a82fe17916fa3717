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
