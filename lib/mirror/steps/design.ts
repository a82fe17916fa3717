import { InputError } from '../../base/errors.ts'
import { listed } from '../../base/format.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { describeChanges, describeDesign, describePower } from '../describe.ts'
import {
  committedDesign,
  type Design,
  isMirror,
  type ItemSet,
  type Revision,
  ruleOf,
  type Study,
} from '../design.ts'
import type { DesignOptions } from '../options.ts'
import { studyPage } from '../pages.ts'
import { appendRevision, getStudy, sha256 } from '../store.ts'
import { modelsOf, promptsOf, translatorOf } from './systems.ts'

/** The design with these sets. A lone reference suite is the original gap; among several, one must be named. */
export function withSets(design: Design, sets: ItemSet[]): Design {
  if (!sets.some(isMirror))
    throw new InputError('A design needs mirror items. Add a set with `hexapla mirror items`.')
  const references = sets.filter((set) => !isMirror(set)).map(({ name }) => name)
  const original = design.original ?? (references.length === 1 ? references[0] : undefined)
  if (original === undefined ? references.length === 0 : references.includes(original))
    return { ...design, sets, original }
  throw new InputError(
    `The original gap must be one of the reference suites${original ? `, and ${original} would not be` : ''}. ` +
      (references.length > 0
        ? `Name one with --original: ${listed(references)}.`
        : 'Add one with `hexapla mirror reference`.'),
  )
}

async function designFrom(options: DesignOptions, study: Study, earlier?: Design): Promise<Design> {
  const { languages, sets, trial } = study
  const design = {
    languages,
    sets,
    translator: await translatorOf(options, earlier?.translator),
    models: await modelsOf(options, earlier?.models ?? trial?.models),
    prompts: promptsOf(options, languages, earlier?.prompts ?? trial?.prompts),
    measure: options.measure ?? earlier?.measure ?? 'ensemble',
    twin: options.twin ? options.twin === 'yes' : (earlier?.twin ?? false),
    ...ruleOf(options, earlier),
  }
  return withSets(design, sets)
}

export async function commitDesign(
  options: DesignOptions,
  { workspace }: TaskContext,
): Promise<TaskResult<Revision>> {
  const study = getStudy(workspace, options.study)
  if (study.revisions.length > 0) {
    throw new InputError(
      `The design of ${study.name} is committed already. Change it with \`hexapla mirror amend\`.`,
    )
  }
  const revision = appendRevision(workspace, study, await designFrom(options, study))
  const lines = describeDesign(revision.design).map(([label, value]) => `${label}: ${value}`)
  const summary = [
    `Committed the design of ${study.name}, with SHA-256 ${revision.hash}.`,
    lines.join('\n'),
    describePower(study.sets),
  ]
  return { summary: summary.join('\n\n'), data: revision, page: studyPage(study.name) }
}

export async function amendDesign(
  options: DesignOptions & { reason: string },
  { workspace }: TaskContext,
): Promise<TaskResult<Revision>> {
  const study = getStudy(workspace, options.study)
  const earlier = committedDesign(study)
  const design = await designFrom(options, study, earlier)
  if (sha256(design) === sha256(earlier)) throw new InputError('This amendment would change nothing.')
  const revision = appendRevision(workspace, study, design, options.reason)
  const summary = [`Amended the design of ${study.name}.`, ...describeChanges(earlier, design)].join('\n')
  return { summary, data: revision, page: studyPage(study.name) }
}
