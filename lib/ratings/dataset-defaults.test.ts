import { expect, test } from 'vitest'
import { defaultColumns } from './dataset-defaults.ts'

// Each column is NAME:LANGUAGE:ROLE.
test.each([
  ['google:en:system ref:en:reference pl:pl:source', undefined, 'pl', ['google', 'ref']],
  ['mt:und:system original:und:source', undefined, 'original', ['mt']],
  ['src:en:source refA:cs:reference refB:cs:reference', undefined, 'src', ['refA']],
  ['src:en:source de:de:reference cs:cs:reference mt:cs:system', undefined, 'src', ['mt', 'cs']],
  ['en:en:source fr:fr:reference es:es:reference', undefined, 'en', ['fr']],
  ['en:en:source fr:fr:reference es:es:reference', 'es', 'es', ['en']],
  ['glossed:en: english:en:source marked:tw: twi:tw:reference', undefined, 'english', ['twi']],
  ['pl:pl:source en:en:reference round_trip:pl:system', undefined, 'pl', ['en']],
  ['hard:en:source simple:en:system', undefined, 'hard', ['simple']],
])('%s, with %s chosen, is rated from %s', (columns, chosen, source, translations) => {
  const parts = columns.split(' ').map((text) => text.split(':') as [string, string, string])
  const having = (role: string) => parts.filter((part) => part[2] === role).map(([column]) => column)
  const texts = parts.map(([column, language]) => ({ column, language }))
  const roles = { source: having('source')[0], references: having('reference'), systems: having('system') }
  expect(defaultColumns({ texts, roles }, chosen)).toEqual({ source, translations })
})
