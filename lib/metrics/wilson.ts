import type { Estimate } from './bootstrap.ts'

const Z_95 = 1.959964

/** Wilson's interval. A bootstrap would claim certainty when every trial so far has succeeded. */
export function wilsonInterval(successes: number, trials: number): Estimate {
  const spread = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4)
  const bound = (sign: number): number => (successes + Z_95 ** 2 / 2 + sign * spread) / (trials + Z_95 ** 2)
  return { value: successes / trials, low: Math.max(0, bound(-1)), high: Math.min(1, bound(1)) }
}
