import type { Workspace } from '../workspace/workspace.ts'
import type { Study } from './design.ts'
import { conditionsOf, planOf, readPairs, withScores } from './pairs.ts'
import type { RatingSummary } from './report/analyse.ts'
import { type Audit, auditPairs } from './report/audit.ts'
import { summariseRatings } from './report/from-study.ts'
import { summariseTranslation, type TranslationSummary } from './report/translation.ts'
import { campaignOf } from './store.ts'

export interface ModelAudit {
  model: string
  audit: Audit[]
}

/** How far each step of a study has come. */
export interface StudyStatus {
  translation: TranslationSummary
  /** Of the items that exist in both languages. */
  scoring: { model: string; done: number; total: number }[]
  audits: ModelAudit[]
  ratings?: RatingSummary
}

export function studyStatus(workspace: Workspace, study: Study): StudyStatus {
  const pairs = readPairs(workspace, study)
  const ready = pairs.filter(({ pivot }) => pivot)
  const plan = planOf(study)
  const models = plan ? withScores(workspace, study.name, ready, plan) : []
  const campaign = study.revisions.length > 0 ? campaignOf(study) : undefined
  return {
    translation: summariseTranslation(pairs),
    scoring: models.map(({ model, scored }) => ({
      model,
      done: scored.filter(({ scores }) => conditionsOf(plan!).every((condition) => scores[condition])).length,
      total: ready.length,
    })),
    audits: models
      .map(({ model, scored }) => ({ model, audit: auditPairs(scored) }))
      .filter(({ audit }) => audit.length > 0),
    ratings: campaign ? summariseRatings(workspace, campaign) : undefined,
  }
}
