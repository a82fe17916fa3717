import { expect, test } from 'vitest'
import { seededDraw } from '../base/random.ts'
import { openTable } from '../input/read.ts'
import { LEVELS } from '../metrics/agreement.ts'
import { hexapla } from '../testing/command.ts'
import { python, realPath } from '../testing/files.ts'
import { buildReport } from './report.ts'
import type { HumanScore } from './scores.ts'

const FILE = 'data/ratings/mlqe-ro-en.csv'

const ORACLE = `
import json, sys, itertools, krippendorff, numpy as np
from sklearn.metrics import cohen_kappa_score
scores = json.load(sys.stdin)
rows = {name: place for place, name in enumerate(sorted({s["annotator"] for s in scores}))}
table = np.full((len(rows), 1 + max(int(s["item"]) for s in scores)), np.nan)
for s in scores:
    table[rows[s["annotator"]], int(s["item"])] = s["score"]
def kappa(a, b, weights):
    both = ~np.isnan(a + b)
    return cohen_kappa_score(a[both].astype(int), b[both].astype(int), weights=weights, labels=range(101))
print(json.dumps({
    **{level: krippendorff.alpha(table, level_of_measurement=level) for level in ("nominal", "ordinal", "interval")},
    "kappa": [kappa(a, b, "quadratic") for a, b in itertools.combinations(table, 2)],
    "unweighted": [kappa(a, b, None) for a, b in itertools.combinations(table, 2)],
}))`

test('the MLQE ratings have an interval alpha of 0.80557', () => {
  const report = JSON.parse(
    hexapla('ratings', 'report', realPath(FILE), '--level', 'interval', '--json').stdout,
  )
  expect(report).toMatchObject({ items: 1000, ratings: 6000, alpha: expect.closeTo(0.80557, 5) })
})

test.each([
  { missing: 0, points: 100 },
  { missing: 50, points: 100 },
  { missing: 30, points: 5 },
])(
  'alpha and kappa equal Python’s with $missing% missing, on $points points',
  async ({ missing, points }) => {
    const draw = seededDraw(1)
    const scores: HumanScore[] = []
    for await (const { values } of (await openTable(realPath(FILE))).rows()) {
      const score = Math.ceil((Number(values.score) * points) / 100)
      if (draw(100) >= missing) scores.push({ ...(values as unknown as HumanScore), score })
    }
    const expected = JSON.parse(python(['-c', ORACLE], JSON.stringify(scores)))
    for (const level of LEVELS) {
      const { alpha, kappa } = buildReport(scores, 0, { hash: '', seed: 42, size: 1000, level })
      expect(alpha).toBeCloseTo(expected[level], 10)
      expect(kappa.map(({ value }) => value)).toEqual(
        expected[level === 'nominal' ? 'unweighted' : 'kappa'].map((value: number) =>
          expect.closeTo(value, 10),
        ),
      )
    }
  },
)
