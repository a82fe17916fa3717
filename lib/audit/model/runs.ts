import type { Pair } from './link-counts.ts'
import type { Odds, PairModel } from './pair-model.ts'

/** The chance of each fault in one pair. */
export interface Chances {
  misaligned: number
  sourceCut: number
  targetCut: number
  /** Set if it is more likely than not that the target translates the source this many rows on. */
  shift?: 1 | -1
}

/** From each state to each: aligned, misaligned, shifted ahead, shifted back. A run leaves a line over at one end. */
const TRANSITIONS = [
  [0.966, 0.03, 0.002, 0.002],
  [0.84, 0.1, 0.03, 0.03],
  [0.1, 0.15, 0.75, 0],
  [0.1, 0.15, 0, 0.75],
]
const STATES = [0, 1, 2, 3]
/** The share of aligned pairs in which one given side is cut short. */
const CUT = 0.005
/** A pair with better odds is not tried against its neighbours. */
const SURE = 30
/** The classifier never saw enough examples to be surer than this. */
const MAX_ODDS = 3000
const NO_EVIDENCE: Odds = { sound: 1, sourceCut: 0, targetCut: 0 }

function normalised(values: number[]): number[] {
  const total = values[0]! + values[1]! + values[2]! + values[3]!
  return values.map((value) => value / total)
}

/** The forward-backward algorithm: the chance of each state at each step, given all steps. */
function smooth(emissions: readonly number[][]): number[][] {
  let belief = TRANSITIONS[0]!
  const forward = emissions.map((emission) => {
    const now = normalised(STATES.map((state) => belief[state]! * emission[state]!))
    belief = STATES.map((to) =>
      now.reduce((total, chance, from) => total + chance * TRANSITIONS[from]![to]!, 0),
    )
    return now
  })
  let future = [1, 1, 1, 1]
  for (let step = emissions.length - 1; step >= 0; step--) {
    const [emission, after] = [emissions[step]!, future]
    forward[step] = normalised(forward[step]!.map((chance, state) => chance * after[state]!))
    future = normalised(
      TRANSITIONS.map((row) =>
        row.reduce((total, chance, to) => total + chance * emission[to]! * after[to]!, 0),
      ),
    )
  }
  return forward
}

/** Judges consecutive pairs together, since a shifted run shows in its neighbours. Some are not `judged`. */
export function weighRun(model: PairModel, pairs: readonly Pair[], judged: readonly boolean[]): Chances[] {
  const odds = pairs.map((pair, index) => (judged[index] ? model.oddsOf(pair) : NO_EVIDENCE))
  const emissions = odds.map(({ sound, sourceCut, targetCut }, index) => {
    const shifted = (by: number): number => {
      if (!judged[index]) return 1
      const source = pairs[index + by]?.[0]
      if (sound > SURE || !source?.fingerprint) return 1 / SURE
      return Math.min(MAX_ODDS, model.oddsOf([source, pairs[index]![1]]).sound)
    }
    return [sound + CUT * (sourceCut + targetCut), 1, shifted(1), shifted(-1)]
  })
  return smooth(emissions).map(([aligned, , ahead, back], index) => {
    const share = (aligned! * CUT) / emissions[index]![0]!
    return {
      misaligned: 1 - aligned!,
      sourceCut: share * odds[index]!.sourceCut,
      targetCut: share * odds[index]!.targetCut,
      shift: ahead! > 0.5 ? 1 : back! > 0.5 ? -1 : undefined,
    }
  })
}
