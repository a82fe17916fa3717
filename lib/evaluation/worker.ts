import { type Call, serveCalls } from '../base/workers.ts'
import { CHRF } from '../metrics/chrf.ts'
import { countAll, type Segment } from '../metrics/metric.ts'
import { METRICS } from '../metrics/metrics.ts'

/** Each metric's counts of the rows, and chrF's of their parts. */
export function countBatch({ rows, parts }: Record<'rows' | 'parts', Segment[]>): {
  rows: Int32Array[]
  parts: Int32Array
} {
  return { rows: countAll(METRICS, rows), parts: countAll([CHRF], parts)[0]! }
}

const functions = { countBatch }

export type CountWorker = Call<typeof functions>

export default serveCalls(functions)
