import fc from 'fast-check'
import { expect, test } from 'vitest'
import { python } from '../testing/files.ts'
import { kendallTau } from './kendall.ts'
import { countAll, MEAN, scoreOfRows, scoreText } from './metric.ts'
import { METRICS } from './metrics.ts'
import { designOf, rankSystems } from './ranking.ts'

const oracle = (script: string, input: unknown) =>
  JSON.parse(
    python(['-c', `import json, sys\ngiven = json.load(sys.stdin)\n${script}`], JSON.stringify(input)),
  )

const PIECES = [
  ...['the', 'cat', 'Žák', '3', '14', '中', '文', 'か', '😀', '𠀀', '—', '“', '。', 'ａ', '⩭', '⩮'],
  ...['&amp;', '&quot;', '&lt;', '<skipped>', '-\n', ' ', ' ', ' ', ' ', ...`.,-'"()$&/\n\t`],
  ...'\x1c\x85\xa0\u180e\u200a\u200b\u2028\u3000\ufeff',
]

test.each([
  ['cs', '13a'],
  ['zh', 'zh'],
  ['ja', 'char'],
])('odd texts in %s score as in sacreBLEU with %s, alone and as a corpus', (language, tokenizer) => {
  const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 14 })
  const rows = fc
    .sample(fc.tuple(text, text, text, text), { seed: 1, numRuns: 1500 })
    .map(([common, output, ...others]) => [common + output, common + others[0], others[1] + common] as const)
  const { sentences, corpus, signatures } = oracle(
    `from sacrebleu.metrics import BLEU, CHRF
metrics = lambda alone: [CHRF(), CHRF(word_order=2), BLEU(tokenize="${tokenizer}", effective_order=alone)]
outputs, *references = zip(*given)
whole = metrics(False)
print(json.dumps({
  "sentences": [[metric.sentence_score(row[0], row[1:]).score for row in given] for metric in metrics(True)],
  "corpus": [metric.corpus_score(outputs, references).score for metric in whole],
  "signatures": [str(metric.get_signature()).split("|version")[0] for metric in whole]}))`,
    rows,
  )
  const segments = rows.map(([output, ...references]) => ({ outputs: [output], references, language }))
  const counts = countAll(METRICS, segments)
  for (const [index, metric] of METRICS.entries()) {
    for (const [row, [output, ...references]] of rows.entries()) {
      const score = scoreText(metric, output, references, language)
      expect(score, JSON.stringify([metric.key, rows[row]])).toBeCloseTo(sentences[index][row], 8)
    }
    expect(scoreOfRows(metric, Float64Array.from(counts[index]!), rows.keys())).toBeCloseTo(corpus[index], 8)
    expect(metric.signature(2, language).replace(/^.*?\|/, '')).toBe(signatures[index])
  }
})

test('Kendall’s tau and the permutation test agree with SciPy', () => {
  const points = fc
    .sample(fc.tuple(fc.nat(9), fc.nat(9)), { seed: 3, numRuns: 14 })
    .map(([x, y]) => [x, y + x / 2] as const)
  const [tau, p] = oracle(
    `from scipy import stats
x, y = zip(*given)
test = stats.permutation_test((x, y), lambda x, y: sum(x - y), permutation_type="samples", n_resamples=2**14)
print(json.dumps([stats.kendalltau(x, y).statistic, test.pvalue]))`,
    points,
  )
  expect(kendallTau(points)).toBeCloseTo(tau, 12)
  const entrants = [0, 1].map((side) => ({
    system: String(side),
    counts: Float64Array.from(points.flatMap((point) => [point[side]!, 1])),
  }))
  const { differences } = rankSystems(MEAN, entrants, designOf([...points.keys()], { resamples: 200_000 }))
  expect(Math.abs(differences[0]!.p - p)).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / 200_000) + 1e-5)
})
