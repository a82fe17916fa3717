import { expect, test } from 'vitest'
import { seededDraw } from '../../base/random.ts'
import { signTest } from '../../metrics/sign-test.ts'
import { python } from '../../testing/files.ts'
import { analyse, simulate } from '../testing/simulate.ts'

const scipy = (body: string, input: unknown) =>
  JSON.parse(
    python(
      ['-c', `import json, sys, numpy as np\nfrom scipy import stats\ngiven = json.load(sys.stdin)\n${body}`],
      JSON.stringify(input),
    ),
  )

test('the sign test equals SciPy’s', () => {
  const counts = [
    [0, 1],
    [5, 5],
    [0, 30],
    [12, 3],
    [48, 71],
    [2400, 2600],
    [9000, 8000],
  ] as const
  const expected = scipy('print(json.dumps([stats.binomtest(a, a + b).pvalue for a, b in given]))', counts)
  counts.forEach(([a, b], index) => expect(signTest(a, b) / expected[index]).toBeCloseTo(1, 7))
})

test('the slope equals SciPy’s, and the intervals do to within the error of resampling', () => {
  const draw = seededDraw(4)
  const mirror = simulate('mirror', 550, [0.35, 0.45], draw).map((row) => ({ ...row, chrf: draw(1000) / 10 }))
  const original = simulate('original', 900, [0.3, 0.5], draw)
  const expected = scipy(
    `gaps = lambda rows: np.array([row['pivot'] - row['native'] for row in rows])
corrected = lambda rows: gaps(rows) / (1 - 1 / np.array([row['options'] for row in rows]))
def estimate(samples, statistic, **options):
    result = stats.bootstrap(samples, statistic, method='percentile', n_resamples=5000, rng=1, **options)
    return [statistic(*samples), *result.confidence_interval]
mirror, original = given
print(json.dumps([
    estimate([gaps(mirror)], np.mean),
    estimate([corrected(mirror), corrected(original)], lambda r, o: r.mean() - o.mean() / 4),
    estimate([corrected(mirror), corrected(original)], lambda r, o: (o.mean() - r.mean()) / 2),
    estimate([np.array([row['chrf'] for row in mirror]), gaps(mirror)], lambda x, y: stats.linregress(x, y).slope, paired=True),
]))`,
    [mirror, original],
  )
  const { pooled, comparison, byChrf } = analyse([...mirror, ...original])
  const ours = [pooled!.gap, comparison!.overArtefactLine, comparison!.translationPart, byChrf!.slope!]
  ours.forEach(({ value, low, high }, index) => {
    const [theirValue, theirLow, theirHigh] = expected[index]
    expect(value).toBeCloseTo(theirValue, 10)
    expect(Math.max(Math.abs(low! - theirLow), Math.abs(high! - theirHigh))).toBeLessThan(
      0.06 * (theirHigh - theirLow),
    )
  })
})
