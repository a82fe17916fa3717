import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { udhrArticles, type UdhrLanguage } from '../base/udhr.ts'
import { garbled, inspectedBy } from './testing/systems.ts'
import { chrf } from '../metrics/chrf.ts'
import { chainEvaluation } from '../chains/evaluation.ts'

const inspected = inspectedBy(chainEvaluation)
const declaration = (language: UdhrLanguage) => udhrArticles(language).flat().join('\n')

describe.each(['fr', 'zh', 'ar'] as const)('a chain in %s', (language) => {
  const [source, reference] = [declaration('en'), declaration(language)]
  const lines = garbled(reference, 6).split('\n')
  const score = (output: string) => inspected({ source, reference, output })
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
    expect(inspected(texts).flags).toEqual([])
  })

  test('shows in which part it fades, but only if aligned', () => {
    const output = reference.split('\n').map((line, index) => (index < 42 ? line : garbled(line, 1)))
    const { parts } = score(output.join('\n'))
    const curve = parts!.map((part) => chrf(part.output, part.reference))
    expect(curve.slice(0, 7)).toEqual(Array(7).fill(100))
    expect(curve[9]).toBeLessThan(40)
    expect(score(output.join(' ')).parts).toBeUndefined()
  })
})

test('the parts of a chain hold each of its characters once', () => {
  const line = fc.stringMatching(/^[a-c]{0,30}$/)
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (lines) => {
      const text = ['first', ...lines].join('\n')
      const { parts } = inspected({ source: text, reference: text, output: text })
      expect(parts!.map((part) => part.output).join('')).toBe(text.replaceAll('\n', ''))
    }),
    { seed: 1 },
  )
})
