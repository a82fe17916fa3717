import type { Draw } from '../../base/random.ts'
import type { Estimate } from '../../metrics/bootstrap.ts'
import { DEFAULT_LANGUAGES, ruleOf } from '../design.ts'
import { analyseModel } from '../report/analyse.ts'
import type { Observation } from '../report/gap.ts'

/** The share of items that a model knows in each language, which is also its chance-corrected accuracy. */
export type Truth = [native: number, pivot: number]

/** A hard item is hard in both languages. What the model does not know it guesses, half of the time alike in both. */
export function simulate(suite: string, items: number, [native, pivot]: Truth, draw: Draw): Observation[] {
  return Array.from({ length: items }, (_, item) => {
    const [options, difficulty] = [4 + draw(3), draw(1000) / 1000]
    const guess = draw(options)
    const credit = (known: number, guessed: number) => Number(difficulty < known || guessed === 0)
    return {
      suite,
      item: String(item),
      options,
      native: credit(native, guess),
      pivot: credit(pivot, draw(2) ? guess : draw(options)),
    }
  })
}

export const analyse = (rows: Observation[]) =>
  analyseModel('m', rows, {
    suites: ['mirror', 'original'].map((name) => ({ name, isMirror: name === 'mirror', kind: name })),
    languages: DEFAULT_LANGUAGES,
    rule: ruleOf({ original: 'original' }),
  })

export const covers = ({ low, high }: Estimate, truth: number) => low! <= truth && truth <= high!
