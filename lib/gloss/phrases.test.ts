import { expect, test } from 'vitest'
import { createTagger } from '../align/tagger.ts'
import { textOf } from '../base/words.ts'
import { phraseLine } from './phrased-line.ts'

const tag = createTagger()

test.each([
  ['The old man loves the nation and Kumasi.', ['old man', 'nation', 'Kumasi']],
  ['Many other farmers thanked the president’s office last Friday.', ['farmers', 'president’s office']],
  ['Small-scale mining harms the Ɔdɔm River.', ['Small-scale mining', 'Ɔdɔm River']],
  ['- Read the **new book** at [the library](https://example.org/book).', ['new book', 'library']],
  ['The plant grows where they plant.', ['plant', 'plant']],
  ['It is nothing.', []],
])('finds the phrases of %s', (line, expected) => {
  expect(phraseLine(line, '', tag).phrases.map((span) => textOf(line, span))).toEqual(expected)
})
