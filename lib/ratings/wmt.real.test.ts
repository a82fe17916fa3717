import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hexapla } from '../testing/command.ts'
import { python, realPath, scratchFolder } from '../testing/files.ts'
import type { RatingsReport } from './report.ts'

const json = (...words: string[]) => JSON.parse(hexapla(...words, '--json').stdout)
const ESA = 'data/wmt24/esa.en-cs.csv'

// Google published 1.96 for eTranslation, where its file gives 1.969.
const PUBLISHED =
  'ref 0.91, Facebook-AI 1.06, Online-W 1.12, VolcTrans-AT 1.24, metricsystem3 1.44, VolcTrans-GLAT 1.49, HuaweiTSC 1.50, ' +
  'metricsystem1 1.63, metricsystem2 1.69, metricsystem5 1.72, UEdin 1.77, metricsystem4 1.78, eTranslation 1.97, Nemo 2.14'

const ORACLE = `
import csv, json, sys, collections, numpy as np
from scipy.stats import permutation_test
latest = {}
for r in sorted(csv.reader(open(sys.argv[1])), key=lambda r: float(r[11])):
    if r[3] == "TGT" and "tutorial" not in r[1] and "#" not in r[7]:
        latest[r[0], r[1], r[2]] = (r[7], float(r[6]))
scores = collections.defaultdict(lambda: collections.defaultdict(list))
for (_, system, row), (document, score) in latest.items():
    scores[system][document, row].append(score)
def p(a, b):
    gaps = collections.Counter()
    for key in scores[a].keys() & scores[b].keys():
        gaps[key[0]] += np.mean(scores[a][key]) - np.mean(scores[b][key])
    sample = np.array([gaps[name] for name in sorted(gaps)])
    return permutation_test((sample,), np.mean, permutation_type="samples", n_resamples=9999, random_state=1).pvalue
print(json.dumps([p(a, b) for a, b in json.load(sys.stdin)]))`

test('Google’s raw MQM file gives its 14 published scores', () => {
  const { ranking }: RatingsReport = json('ratings', 'report', realPath('data/mqm/mqm_ted_ende.tsv'))
  expect(ranking.map(({ system, mean }) => `${system} ${mean.toFixed(2)}`).join(', ')).toBe(PUBLISHED)
})

test('WMT24’s raw ESA file gives the known means, and the p-values of SciPy’s test on documents', () => {
  const { ranking, differences }: RatingsReport = json('ratings', 'report', realPath(ESA))
  const means = Object.fromEntries(ranking.map(({ system, mean }) => [system, mean.toFixed(2)]))
  expect(means).toMatchObject({ refA: '94.34', 'Claude-3.5': '93.61', 'IKUN-C': '79.61' })
  const pairs = JSON.stringify(differences.map(({ first, second }) => [first, second]))
  const expected: number[] = JSON.parse(python(['-c', ORACLE, realPath(ESA)], pairs))
  expect(expected).toHaveLength(120)
  // Both tests draw at random, so they are compared in standard errors of their draws.
  const errors = expected.map(
    (p, index) =>
      (differences[index]!.p - p) / (0.001 + Math.sqrt((p * (2 - p)) / 10_000 + (p * (1 - p)) / 1000)),
  )
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(5)
  expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeLessThan(1.3)
})

test('WMT24’s documents are divided among annotators from a script', () => {
  const [data, folder] = [scratchFolder(), join(scratchFolder(), 'wmt')]
  hexapla('import', realPath('data/wmt24/txt'), '--pair', 'en-cs', '--out', folder)
  const options = '--scale esa --size 24 --annotators 12 --per-item 2 --documents'.split(' ')
  const { id, links, passages, size } = json('ratings', 'create', folder, ...options, '--data', data)
  expect([links.length, passages]).toEqual([12, 24])
  const plan: Record<string, string>[] = json('ratings', 'plan', id, '--data', data)
  const count = (...keys: string[]) =>
    new Set(plan.map((planned) => keys.map((key) => planned[key]).join())).size
  expect([count('document'), count('document', 'annotator'), plan.length]).toEqual([
    24,
    48,
    2 * size * count('system'),
  ])
})
