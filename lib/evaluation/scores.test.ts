import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { withBrackets } from '../base/brackets.ts'
import { udhrArticles, type UdhrLanguage } from '../base/udhr.ts'
import { wordsOf } from '../base/words.ts'
import { chrfScore } from '../metrics/chrf.ts'
import { scoreChain } from './chain-score.ts'
import { scoreChunk } from './chunk-score.ts'
import { PARTS } from './score.ts'
import { garbled } from './testing/systems.ts'

const declaration = (language: UdhrLanguage) => udhrArticles(language).flat().join('\n')

describe.each(['fr', 'zh', 'ar'] as const)('a chain in %s', (language) => {
  const [source, reference] = [declaration('en'), declaration(language)]
  const lines = garbled(reference, 6).split('\n')
  const score = (output: string) => scoreChain('id', { source, reference, output })
  const loop = lines[9]!.slice(0, 12)

  test.each([
    ['is whole', lines.join('\n'), []],
    ['has blank lines around it', `\n${lines.join('\n')}\n\n`, []],
    ['is blank', ' \n', ['missing']],
    ['has lost all its line breaks', lines.join(' '), ['unaligned']],
    ['has lost some', lines.map((line, index) => line + (index % 5 ? '\n' : ' ')).join(''), ['unaligned']],
    ['lacks its last lines', lines.slice(0, -3).join('\n'), ['unaligned', 'stopsEarly']],
    ['is one line that ends halfway', lines.slice(0, 25).join(' '), ['unaligned', 'stopsEarly']],
    ['ends in a loop of words', lines.join('\n') + loop.repeat(60), ['repeats']],
    ['is stuck on one line', lines.map((_, index) => lines[Math.min(index, 39)]).join('\n'), ['repeats']],
  ])('is flagged rightly when it %s', (_, output, flags) => {
    expect(score(output).flags).toEqual(flags)
  })

  test('may repeat what its source repeats', () => {
    const twice = (text: string) => `${text}\n${text}`
    const texts = {
      source: twice(source),
      reference: `${reference}\n${garbled(reference, 2)}`,
      output: twice(reference),
    }
    expect(scoreChain('id', texts).flags).toEqual([])
  })

  test('shows in which part it fades, but only if aligned', () => {
    const output = reference.split('\n').map((line, index) => (index < 42 ? line : garbled(line, 1)))
    const { parts } = score(output.join('\n'))
    const curve = Array.from({ length: PARTS }, (_, part) => chrfScore(parts.slice(18 * part)))
    expect(curve.slice(0, 7)).toEqual(Array(7).fill(100))
    expect(curve[9]).toBeLessThan(40)
    expect(score(output.join(' ')).parts).toEqual([])
  })
})

test('the parts of a chain hold each of its characters once', () => {
  const line = fc.stringMatching(/^[a-c]{0,30}$/)
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (lines) => {
      const text = ['first', ...lines].join('\n')
      const { counts, parts } = scoreChain('id', { source: text, reference: text, output: text })
      expect(parts.filter((_, index) => index % 18 === 1).reduce((a, b) => a + b)).toBe(counts[1])
    }),
    { seed: 1 },
  )
})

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
  expect(scoreChunk('id', { source, output, reference: 'ɔman' }).dropped).toEqual(dropped)
})

test('a bracketed reference is a perfect output, whatever its text', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aɔ <>\\\n😀'), maxLength: 40 })
  fc.assert(
    fc.property(text, (rest) => {
      const reference = `ɔman ${rest}`
      const bracketed = withBrackets(reference, wordsOf(reference))
      const { counts, terms, dropped } = scoreChunk('id', { source: bracketed, output: bracketed, reference })
      expect([chrfScore(counts), terms[0], dropped]).toEqual([100, 'ɔman', []])
    }),
    { seed: 1 },
  )
})
