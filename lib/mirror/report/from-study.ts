import { counted } from '../../base/format.ts'
import { signatureOf } from '../../base/version.ts'
import { CHRF_SIGNATURE } from '../../metrics/chrf.ts'
import { itemMeans, readResults, reportOf } from '../../ratings/results.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { describeDecisions, describePower, historyOf } from '../describe.ts'
import { committedDesign, isMirror, ORIGINS, ruleOf, type Study } from '../design.ts'
import { displayText } from '../item.ts'
import { MEASURES } from '../measures.ts'
import { isExcluded, type ItemPair, readPairs, withScores } from '../pairs.ts'
import type { Condition } from '../prompts.ts'
import { scoreShortfalls, type Shortfall, translationShortfalls } from '../shortfall.ts'
import { campaignOf } from '../store.ts'
import { analyseModel, type RatingSummary, type MirrorReport, REPORT_FORMAT } from './analyse.ts'
import { auditPairs } from './audit.ts'
import { compareModels } from './compare.ts'
import type { Observation } from './gap.ts'
import { summariseTranslation } from './translation.ts'

export function summariseRatings(workspace: Workspace, campaign: string): RatingSummary {
  const results = readResults(workspace, campaign)
  const { items, annotators, mean, interval, alpha } = reportOf(results)
  return { campaign, drawn: results.campaign.size, rated: items, annotators, mean, interval, alpha }
}

/** The verdict treats the two gaps as independent, which they are not on the same items. */
function describeOverlap(pairs: readonly ItemPair[], original?: string): string[] {
  const mirrored = new Set(pairs.filter(({ isMirror }) => isMirror).map(({ native }) => displayText(native)))
  const shared = pairs.filter(
    ({ set, native }) => set === original && mirrored.has(displayText(native)),
  ).length
  if (shared === 0) return []
  return [
    `${original} shares ${counted(shared, 'item')} with the mirror sets, so the two gaps are not independent, as the verdict assumes.`,
  ]
}

function describeAwaited(shortfalls: readonly Shortfall[]): string | undefined {
  const open = shortfalls.filter(({ accepted, lacks }) => !accepted && lacks !== 'translation back')
  if (open.length === 0) return undefined
  const counts = open.map(({ items, lacks }) => `${counted(items.length, 'item')} without a ${lacks}`)
  return `The work is not finished, with ${counts.join(' and ')}, and the figures so far may mislead. Finish it, or accept what is missing on the record.`
}

export function studyReport(workspace: Workspace, study: Study): MirrorReport {
  const design = committedDesign(study)
  const { languages, sets, measure } = design
  const rule = ruleOf(design)
  const pairs = readPairs(workspace, study)
  const campaign = campaignOf(study)
  const adequacy = new Map(
    campaign ? itemMeans(workspace, campaign).map(({ item, mean }) => [item, mean]) : [],
  )
  const suites = sets.map((set) => ({ name: set.name, isMirror: isMirror(set), kind: ORIGINS[set.origin] }))
  const included = pairs.filter((pair) => !isExcluded(pair))

  const untranslated = translationShortfalls(study, included)
  const observed = new Map<string, Observation[]>()

  const models = withScores(workspace, study.name, included, design).map(({ model, scored }) => {
    const observations = scored.map(({ set, id, key, cluster, native, answer, scores, chrf }) => {
      const credit = (condition: Condition): number | undefined =>
        scores[condition] && MEASURES[measure].of(scores[condition].rotations, answer)
      const credits = { native: credit('native'), pivot: credit('pivot'), twin: credit('twin') }
      return {
        suite: set,
        item: id,
        cluster,
        options: native.options.length,
        ...credits,
        chrf,
        adequacy: adequacy.get(key),
      }
    })
    observed.set(model, observations)
    const awaited = describeAwaited([...untranslated, ...scoreShortfalls(study, model, scored)])
    const runners = new Set(
      scored.flatMap(({ scores }) => Object.values(scores).flatMap((score) => score?.runner ?? [])),
    )
    return {
      ...analyseModel(model, observations, { suites, languages, rule, awaited }),
      audit: auditPairs(scored),
      runners: [...runners],
    }
  })

  const excluded = sets.flatMap(({ name }) => {
    const count = pairs.filter((pair) => pair.set === name && isExcluded(pair)).length
    return count > 0 ? [`${counted(count, 'item')} of ${name}`] : []
  })
  return {
    format: REPORT_FORMAT,
    title: study.name,
    design,
    committed: true,
    history: historyOf(study),
    languages,
    rule,
    models,
    comparisons: compareModels(observed, suites, rule.seed),
    decisions: describeDecisions(study),
    translation: summariseTranslation(pairs),
    ratings: campaign ? summariseRatings(workspace, campaign) : undefined,
    notes: [
      `Every suite is measured by the ${MEASURES[measure].label}.`,
      ...(excluded.length > 0
        ? [`Left out, since an option refers to other options: ${excluded.join(', ')}.`]
        : []),
      ...describeOverlap(included, rule.original),
      describePower(sets),
    ],
    signature: signatureOf(
      { design: study.revisions.at(-1)!.hash.slice(0, 12), measure, seed: rule.seed },
      CHRF_SIGNATURE,
    ),
  }
}
