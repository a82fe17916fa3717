import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withBrackets } from '../base/brackets.ts'
import { wordsOf } from '../base/words.ts'
import { glossEvaluation } from '../gloss/evaluation.ts'
import { inspectedBy } from './testing/systems.ts'

const inspected = inspectedBy(glossEvaluation)

test.each([
  ['in brackets or not', '<ɔbarima> and <ɔman>', '<ɔbarima> ne ɔman', []],
  ['in another case or with a look-alike', '<ɔbarima> and <ɔman>', 'Ɔbarima ne ᴐman', []],
  ['with unbalanced brackets', '<ɔman> <kɛse pa>', 'ɔman> <kɛse  pa', []],
  ['decomposed', '<café>', 'cafe\u0301', []],
  ['only inside another word', '<man>', 'ɔman', ['man']],
  ['once for twice', '<ɔman> and <ɔman>', 'ɔman no', ['ɔman']],
  ['only inside a longer term', '<ɔman> and <ɔman panin>', 'ɔman panin no', ['ɔman']],
  ['nowhere', '<ɔman> x\\<5\\>', '', ['ɔman']],
])('terms that come back %s', (_, source, output, dropped) => {
  expect(inspected({ source, output, reference: 'ɔman' }).terms!.dropped).toEqual(dropped)
})

test('a bracketed reference is a perfect output, whatever its text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aɔ <>\\\n😀'), maxLength: 40 })
  fc.assert(
    fc.property(text, (rest) => {
      const reference = `ɔman ${rest}`
      const bracketed = withBrackets(reference, wordsOf(reference))
      const { output, terms } = inspected({ source: bracketed, output: bracketed, reference })
      expect([output, terms!.given[0], terms!.dropped]).toEqual([reference, 'ɔman', []])
    }),
    { seed: 1 },
  )
})
