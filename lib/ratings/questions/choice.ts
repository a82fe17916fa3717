import { groupBy, sum } from '../../base/collections.ts'
import { formatPercent } from '../../base/format.ts'
import type { Question } from './question.ts'

/** One of several answers that have no order. The score is only the choice's number. */
export const choiceQuestion: Question = {
  verdict: 'score',
  fields: [],
  pace: { item: 3, word: 0.2 },
  columns: { choice: 'string' },
  cells: ({ rating: { score }, scale }) => ({ choice: score && scale.anchors[score - 1]!.label }),
  breakDown: (items, { anchors }) => ({
    choices: [...groupBy(items, ({ system }) => system)].flatMap(([system, own]) =>
      anchors.map(({ score, label }) => {
        const counts = own.map(({ scores }) => scores.filter((given) => given.score === score).length)
        const share = sum(own.keys(), (index) => counts[index]! / own[index]!.scores.length) / own.length
        return { choice: label, system, ratings: sum(counts, (count) => count), share }
      }),
    ),
  }),
  table: ({ choices = [] }, systems) => ({
    title: 'Choices',
    note: 'An item weighs the same however many rated it.',
    header: ['Choice', ...systems.map((system) => system ?? 'Share')],
    rows: Array.from(
      groupBy(choices, ({ choice }) => choice),
      ([choice, cells]) => [
        choice,
        ...systems.map((system) => formatPercent(cells.find((cell) => cell.system === system)!.share)),
      ],
    ),
  }),
}
