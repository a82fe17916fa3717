import type { Workspace } from '../workspace/workspace.ts'
import { isCommitted, type Study } from './design.ts'
import { planOf, readPairs, withScores } from './pairs.ts'
import type { RatingSummary } from './report/analyse.ts'
import { type Audit, auditPairs } from './report/audit.ts'
import { summariseRatings } from './report/from-study.ts'
import { summariseTranslation, type TranslationSummary } from './report/translation.ts'
import { isScored, scoreShortfalls, type Shortfall, translationShortfalls } from './shortfall.ts'
import { campaignOf } from './store.ts'

export interface ModelAudit {
  model: string
  audit: Audit[]
}

/** How far each step of a study has come. */
export interface StudyStatus {
  translation: TranslationSummary
  /** Before the design, of the reference suites. After it, of all items but those accepted as untranslated. */
  scoring: { model: string; done: number; total: number }[]
  shortfalls: Shortfall[]
  /** An audit before the design has run to its end, so its models and prompts can be taken over. */
  hasFinishedTrial: boolean
  audits: ModelAudit[]
  ratings?: RatingSummary
}

export function studyStatus(workspace: Workspace, study: Study): StudyStatus {
  const pairs = readPairs(workspace, study)
  const ready = pairs.filter(({ pivot }) => pivot)
  const plan = planOf(study)
  const models = plan ? withScores(workspace, study.name, ready, plan) : []
  const shortfalls = isCommitted(study)
    ? [
        ...translationShortfalls(study, pairs),
        ...models.flatMap(({ model, scored }) => scoreShortfalls(study, model, scored)),
      ]
    : []
  const awaited = shortfalls.some(({ lacks, accepted }) => lacks === 'translation' && !accepted)
  const campaign = isCommitted(study) ? campaignOf(study) : undefined
  const scoring = models.map(({ model, scored }) => ({
    model,
    done: scored.filter((pair) => isScored(pair, plan!)).length,
    total: (awaited ? pairs : ready).length,
  }))
  return {
    translation: summariseTranslation(pairs),
    scoring,
    shortfalls,
    hasFinishedTrial:
      study.trial !== undefined &&
      !isCommitted(study) &&
      scoring.every(({ done, total }) => done > 0 && done === total),
    audits: models
      .map(({ model, scored }) => ({ model, audit: auditPairs(scored) }))
      .filter(({ audit }) => audit.length > 0),
    ratings: campaign ? summariseRatings(workspace, campaign) : undefined,
  }
}
