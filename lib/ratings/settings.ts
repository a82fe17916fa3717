import { InputError } from '../base/errors.ts'
import { counted, formatCount } from '../base/format.ts'
import { MAX_LINKS } from '../workspace/links.ts'
import type { Settings } from './options.ts'
import { isOnScale, scaleOf, SCALES, takesChecks } from './scales.ts'

const repeated = (names: readonly string[] = []): string | undefined =>
  names.find((name, index) => names.indexOf(name) < index)

/** The lowest and highest of "4" or "4-5". */
export function rangeOf(expected = ''): [number, number] | undefined {
  const ends = expected.match(/\d+/g)?.map(Number)
  return ends && [Math.min(...ends), Math.max(...ends)]
}

/** Refuses settings that do not go together. */
export function checkSettings(settings: Settings): Settings {
  const { question, choices, categories, perItem = 0, annotators, crowd, checks, practice } = settings
  const { label, isOwn, categories: usual } = SCALES[settings.scale]
  const scale = scaleOf(settings)
  const people = annotators + crowd
  const twice = repeated(scale.anchors.map((anchor) => anchor.label)) ?? repeated(categories)
  const offScale = practice.findIndex(({ expected }) => {
    const ends = rangeOf(expected)
    return ends && (!scale.range || !ends.every((end) => isOnScale(end, scale)))
  })
  const problem = [
    isOwn && !(question && choices) && 'A question of your own needs its wording and its choices.',
    !isOwn && choices && `"${label}" has its own answers. For yours, use the scale "choices" or "points".`,
    !usual && categories && 'Only MQM has categories.',
    twice !== undefined && `"${twice}" is listed twice.`,
    perItem > people &&
      `Each row cannot go to ${counted(perItem, 'annotator')} when there are ${formatCount(people)}.`,
    people > MAX_LINKS && `A campaign takes at most ${counted(MAX_LINKS, 'annotator')}, visitors included.`,
    checks > 0 &&
      !takesChecks(scale) &&
      `Attention checks change the meaning, and "${label}" does not score that.`,
    !scale.hidesSource && practice.some(({ source }) => !source) && 'Each practice item needs its source.',
    offScale >= 0 &&
      `Practice item ${offScale + 1} expects a score that this scale does not have${scale.range ? `: it runs from ${scale.range.min} to ${scale.range.max}` : ''}.`,
  ].find((found) => typeof found === 'string')
  if (problem) throw new InputError(problem)
  return settings
}
