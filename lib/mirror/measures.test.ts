import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LETTERS } from './item.ts'
import { creditOf, ensemble, fromLetters, MEASURES } from './measures.ts'
import { defaultPrompt, rotationPrompts } from './prompts.ts'

const prompts = { native: defaultPrompt('pl', 'native'), pivot: defaultPrompt('en', 'pivot') }
const itemOf = (options: string[], question = 'Co?') => ({
  id: '1',
  answer: 0,
  native: { question, options },
  pivot: { question: 'What?', options },
})

test('a prompt letters the options and ends in its language’s cue; the twin stands before it, with no cue', () => {
  const item = itemOf(['x', '$& {question}'], '{options}')
  expect(rotationPrompts(item, 'native', prompts)).toEqual([
    'Pytanie: {options}\nA. x\nB. $& {question}\nOdpowiedź:',
    'Pytanie: {options}\nA. $& {question}\nB. x\nOdpowiedź:',
  ])
  expect(rotationPrompts(itemOf(['x', 'y']), 'twin', prompts)![1]).toBe(
    'Question: What?\nA. y\nB. x\n\nPytanie: Co?\nA. y\nB. x\nOdpowiedź:',
  )
})

test('a model that heeds only the text gives each option the same probability in every rotation', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 99 }), { minLength: 2, maxLength: 6 })
  const property = fc.property(weights, (options) => {
    const letters = rotationPrompts(itemOf(options.map(String)), 'native', prompts)!.map((prompt) =>
      options.map((_, index) => Number(prompt.match(`${LETTERS[index]}\\. (\\d+)`)![1])),
    )
    expect(fromLetters(letters)).toEqual(options.map(() => options))
  })
  fc.assert(property, { seed: 42 })
})

test('a model that heeds only the letter ties, and gets the credit of a guess', () => {
  const rotations = fromLetters(Array(3).fill([0.7, 0.2, 0.1]))
  expect(creditOf(ensemble(rotations), 1)).toBe(1 / 3)
  expect([0, 1].map((answer) => MEASURES.single.of(rotations, answer))).toEqual([1, 0])
})
