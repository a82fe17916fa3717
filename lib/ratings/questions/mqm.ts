import { groupBy, sum } from '../../base/collections.ts'
import { InputError } from '../../base/errors.ts'
import { formatScore } from '../../base/format.ts'
import { penaltyOf, sideOf, weightOf } from '../mqm.ts'
import { errorsPage } from '../pages.ts'
import { byName } from '../scores.ts'
import { codePoints } from '../spans.ts'
import type { Question } from './question.ts'
import { spansCell } from './spans.ts'

export const mqmQuestion: Question = {
  verdict: 'done',
  fields: ['errors'],
  pace: { item: 10, word: 0.7 },
  check({ rating: { errors = [] }, item, scale }) {
    for (const { category, side, start, end } of errors) {
      if (!scale.categories!.includes(category)) throw new InputError(`"${category}" is not a category here.`)
      if (side !== sideOf(category)) throw new InputError(`${category} is marked in the ${sideOf(category)}.`)
      if (end <= start || end > codePoints(item[side].text))
        throw new InputError(`An error must lie in the ${side}.`)
    }
  },
  scoreOf: ({ rating: { errors = [] } }) => penaltyOf(errors),
  columns: { score: 'double' },
  cells: ({ rating: { errors = [] }, item }, format) => ({
    spans: spansCell(errors, ({ side }) => item[side].text, format),
  }),
  breakDown(items) {
    const categories = [...groupBy(items, ({ system }) => system)].flatMap(([system, own]) => {
      const errors = own.flatMap(({ scores }) =>
        scores.flatMap(({ errors = [] }) =>
          errors.map((error) => ({ category: error.category, weight: weightOf(error) / scores.length })),
        ),
      )
      return Array.from(
        groupBy(errors, ({ category }) => category),
        ([category, found]) => ({
          category,
          system,
          errors: found.length,
          penalty: sum(found, ({ weight }) => weight) / own.length,
        }),
      )
    })
    return {
      categories: categories.sort(
        (a, b) => byName(a.category, b.category) || byName(a.system ?? '', b.system ?? ''),
      ),
    }
  },
  table: ({ categories = [] }, systems, campaign) => ({
    title: 'Penalties by category',
    note:
      categories.length > 0
        ? 'For a row, on average. A column adds up to its score.'
        : 'No error has been marked.',
    header: ['Category', ...systems.map((system) => system ?? 'Penalty')],
    rows: Array.from(
      groupBy(categories, ({ category }) => category),
      ([category, cells]) => [
        { text: category, href: campaign && errorsPage(campaign, { category }) },
        ...systems.map((system) => {
          const cell = cells.find((candidate) => candidate.system === system)
          const href = campaign && errorsPage(campaign, { category, system })
          return cell ? { text: formatScore(cell.penalty), href } : '–'
        }),
      ],
    ),
  }),
}
