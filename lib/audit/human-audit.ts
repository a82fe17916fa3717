import { groupBy } from '../base/collections.ts'
import { formatShare } from '../base/format.ts'
import type { ReportTable } from '../base/report-table.ts'
import { wilsonInterval } from '../metrics/wilson.ts'
import { nativeQuery } from '../query/native.ts'
import type { Standing } from './decisions.ts'
import { type AuditFlag, FLAG_LABELS, FLAGS } from './flags.ts'
import type { AuditScope } from './scope.ts'
import { resultsSql } from './stored.ts'

const SAMPLE_SIZE = 100
const SEED = 42
/** A seeded order of the rows, which is the same on every machine. */
const SHUFFLED_SQL = `md5('${SEED}' || key)`

/** The rows with one flag, or with none. */
type Stratum = AuditFlag | ''

/** For each stratum, the keys of a random draw from it. The strata take turns, so that a rare flag is judged too. */
export async function drawSample(scope: AuditScope): Promise<Map<Stratum, string[]>> {
  const rows = await nativeQuery(scope.dataset)<{ flag: Stratum; keys: string[] }>(
    `SELECT flag, min_by(key, ${SHUFFLED_SQL}, ${SAMPLE_SIZE}) AS keys
     FROM (SELECT key, unnest(string_split(flags, ' ')) AS flag FROM ${resultsSql(scope)}) GROUP BY flag ORDER BY flag`,
  )
  const keys = new Set<string>()
  const drawn: { flag: Stratum; key: string }[] = []
  for (let turn = 0; turn < SAMPLE_SIZE; turn++) {
    for (const {
      flag,
      keys: { [turn]: key },
    } of rows) {
      if (key === undefined || keys.size === SAMPLE_SIZE) continue
      keys.add(key)
      drawn.push({ flag, key })
    }
  }
  return new Map(
    [...groupBy(drawn, ({ flag }) => flag)].map(([flag, own]) => [flag, own.map(({ key }) => key)]),
  )
}

/** How far each flag can be trusted. A decision made in bulk is no judgement of a row. */
export function trustTable(sample: Map<Stratum, string[]>, decisions: Map<string, Standing>): ReportTable {
  const rows = [...FLAGS, '' as const].flatMap((flag) => {
    const keys = sample.get(flag)
    if (!keys) return []
    const judged = keys.flatMap((key) => decisions.get(key) ?? []).filter(({ inBulk }) => !inBulk)
    const bad = judged.filter(({ verdict }) => verdict !== 'keep').length
    const { low, high } = wilsonInterval(bad, judged.length)
    const interval = judged.length > 0 ? `${formatShare(low!, 1)} to ${formatShare(high!, 1)}` : '–'
    return [
      [
        flag ? FLAG_LABELS[flag] : 'No flag',
        keys.length,
        judged.length,
        formatShare(bad, judged.length),
        interval,
      ],
    ]
  })
  return {
    title: 'How far each flag can be trusted',
    note: `A row is at fault if it was dropped or edited. Rows were drawn evenly from each flag, with the seed ${SEED}. The intervals are Wilson’s.`,
    header: ['Flag', 'Drawn', 'Judged', 'At fault', '95% interval'],
    rows,
  }
}
