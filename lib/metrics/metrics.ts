import { BLEU } from './bleu.ts'
import { CHRF } from './chrf.ts'
import { CHRF_PLUS } from './chrf-plus.ts'
import type { Metric } from './metric.ts'

/** The first ranks the systems, unless another is chosen. */
export const METRICS: readonly Metric[] = [CHRF, CHRF_PLUS, BLEU]
