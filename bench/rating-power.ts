// How many ratings it takes to tell two systems apart, by our plan and by random assignment.
// Scores are simulated as sums of normal effects, whose variances are estimated from WMT24's English–Czech ratings.
import { groupBy, sum } from '../lib/base/collections.ts'
import { formatCount, formatPercent, formatTable } from '../lib/base/format.ts'
import { seededDraw } from '../lib/base/random.ts'
import { openTable } from '../lib/input/read.ts'
import { mean } from '../lib/metrics/bootstrap.ts'
import { MEAN } from '../lib/metrics/metric.ts'
import { designOf, rankSystems, SIGNIFICANCE } from '../lib/metrics/ranking.ts'
import { readAppraise } from '../lib/ratings/files/appraise.ts'
import { planWork } from '../lib/ratings/plan.ts'
import type { HumanScore } from '../lib/ratings/scores.ts'
import { realPath } from '../lib/testing/files.ts'

/** The true difference, in points of 100. */
const GAP = 3
const POWER = 0.8
const TRIALS = 2000
const ANNOTATORS = 60
const STEP = 20

const { scores } = await readAppraise(await openTable(realPath('data/wmt24/esa.en-cs.csv'), { headerRow: 0 }))
const bySystem = groupBy(scores, ({ system }) => system)
const centred = [...bySystem.values()].flatMap((own) => {
  const centre = mean(own.map(({ score }) => score))
  return own.map((given) => ({ ...given, score: given.score - centre }))
})

type Facet = keyof Pick<HumanScore, 'annotator' | 'document' | 'item' | 'system'>

/** The mean product of two scores that share some facets and differ in others. */
function covariance(same: Facet[], different: Facet[]): number {
  let [total, pairs] = [0, 0]
  for (const own of groupBy(centred, (given) => same.map((facet) => given[facet]).join()).values()) {
    for (const one of own) {
      for (const other of own.filter((given) => different.every((facet) => given[facet] !== one[facet]))) {
        total += one.score * other.score
        pairs++
      }
    }
  }
  return total / pairs
}

// What a document or a row adds to every system cancels in a paired test under both plans.
const annotator = covariance(['annotator'], ['document'])
const document = covariance(['document'], ['annotator', 'item', 'system'])
const row = covariance(['item'], ['annotator', 'system']) - document
const translatedDocument = covariance(['annotator', 'document', 'system'], ['item']) - annotator - document
const rest = mean(centred.map(({ score }) => score ** 2)) - annotator - document - row - translatedDocument
const lengths = Array.from(
  groupBy(scores, (given) => given.document).values(),
  (own) => new Set(own.map(({ item }) => item)).size,
)

const draw = seededDraw(1)
const uniform = (): number => (1 + draw(2 ** 30)) / 2 ** 30
const normal = (variance: number): number =>
  Math.sqrt(-2 * variance * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())

/** `isPlanned` gives both translations of a document to one person. Otherwise each goes to anyone. */
function powerOf(documents: number, isPlanned: boolean): number {
  const sizes = Array.from({ length: documents }, (_, index) => lengths[index % lengths.length]!)
  const documentOf = sizes.flatMap((size, index) => Array<number>(size).fill(index))
  const design = designOf([...documentOf.keys()], { documentOf: (at) => `${documentOf[at]}` })
  const holders = new Map(
    planWork(sizes, ANNOTATORS, 1, 42).flatMap((share, person) =>
      share.map((unit) => [unit, person] as const),
    ),
  )
  let found = 0
  for (let trial = 0; trial < TRIALS; trial++) {
    const leniency = Array.from({ length: ANNOTATORS }, () => normal(annotator))
    const entrants = [GAP, 0].map((quality) => {
      const effects = sizes.map(
        (_, unit) =>
          leniency[isPlanned ? holders.get(unit)! : draw(ANNOTATORS)]! + normal(translatedDocument),
      )
      const counts = new Float64Array(2 * documentOf.length).fill(1)
      documentOf.forEach((unit, at) => (counts[2 * at] = quality + effects[unit]! + normal(rest)))
      return { system: `${quality}`, counts }
    })
    const { p, value } = rankSystems(MEAN, entrants, design).differences[0]!
    if (p < SIGNIFICANCE && value > 0) found++
  }
  return found / TRIALS
}

/** Interpolated between the two sizes on either side of the power that is wanted. */
function ratingsNeeded(isPlanned: boolean): number {
  let below = 0
  for (let documents = 5 * STEP; ; documents += STEP) {
    const power = powerOf(documents, isPlanned)
    if (power >= POWER) return 2 * mean(lengths) * (documents - (STEP * (power - POWER)) / (power - below))
    below = power
  }
}

const variances = { annotator, document, row, 'document by system': translatedDocument, rest }
const total = sum(Object.values(variances), (variance) => variance)
console.log(
  formatTable(
    ['Effect', 'Variance', 'Share'],
    Object.entries(variances).map(([name, variance]) => [
      name,
      variance.toFixed(1),
      formatPercent(variance / total),
    ]),
  ),
)
const [planned, random] = [ratingsNeeded(true), ratingsNeeded(false)]
console.log(
  `\n${formatTable(
    [`To find ${GAP} points ${formatPercent(POWER)} of the time`, 'Our plan', 'Random assignment', 'Fewer'],
    [
      [
        'Ratings of two systems',
        ...[planned, random].map((count) => formatCount(Math.round(count))),
        formatPercent(1 - planned / random),
      ],
    ],
  )}`,
)
