import { InputError } from '../../base/errors.ts'
import { counted, listed } from '../../base/format.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { describeChanges, describeDesign, describePower, NO_REFERENCE } from '../describe.ts'
import {
  committedDesign,
  type Design,
  isCommitted,
  isMirror,
  type ItemSet,
  type Revision,
  ruleOf,
  type Study,
} from '../design.ts'
import type { DesignOptions } from '../design-options.ts'
import { studyPage } from '../pages.ts'
import { studyStatus } from '../status.ts'
import { appendRevision, getStudy, sha256, translatorKey } from '../store.ts'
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

async function designFrom(options: DesignOptions, workspace: Workspace, study: Study): Promise<Design> {
  const { languages, sets, revisions } = study
  const earlier = revisions.at(-1)?.design
  const before = earlier ?? (studyStatus(workspace, study).hasFinishedTrial ? study.trial : undefined)
  const design = {
    languages,
    sets,
    translator: await translatorOf(options, earlier?.translator),
    models: await modelsOf(options, before?.models),
    prompts: promptsOf(options, languages, before?.prompts),
    measure: options.measure ?? earlier?.measure ?? 'ensemble',
    twin: options.twin ? options.twin === 'yes' : (earlier?.twin ?? false),
    ...ruleOf(options, earlier),
  }
  const whole = withSets(design, sets)
  if (earlier && sha256(whole) === sha256(earlier))
    throw new InputError('This amendment would change nothing.')
  return whole
}

/** What a design, or an amendment, would commit the study to. */
export interface DesignPreview {
  /** Of a first design. */
  lines: [label: string, value: string][]
  /** Of an amendment. */
  changes: string[]
  warnings: string[]
}

function previewOf(design: Design, workspace: Workspace, study: Study): DesignPreview {
  const earlier = study.revisions.at(-1)?.design
  const dropped =
    earlier?.models.filter(({ name }) => !design.models.some((model) => model.name === name)) ?? []
  const retranslates = earlier && translatorKey(earlier.translator) !== translatorKey(design.translator)
  const retired = retranslates ? studyStatus(workspace, study).translation.translated : 0
  return {
    lines: earlier ? [] : describeDesign(design),
    changes: earlier ? describeChanges(earlier, design) : [],
    warnings: [
      !design.original && NO_REFERENCE,
      dropped.length > 0 && `No longer in the study: ${listed(dropped.map(({ name }) => name))}.`,
      retired > 0 && `With another translator, ${counted(retired, 'item')} must be translated again.`,
    ].filter((warning) => warning !== false),
  }
}

export async function previewOptions(options: DesignOptions, workspace: Workspace): Promise<DesignPreview> {
  const study = getStudy(workspace, options.study)
  return previewOf(await designFrom(options, workspace, study), workspace, study)
}

export async function commitDesign(
  options: DesignOptions,
  { workspace }: TaskContext,
): Promise<TaskResult<Revision>> {
  const study = getStudy(workspace, options.study)
  if (isCommitted(study)) {
    throw new InputError(
      `The design of ${study.name} is committed already. Change it with \`hexapla mirror amend\`.`,
    )
  }
  const design = await designFrom(options, workspace, study)
  const { lines, warnings } = previewOf(design, workspace, study)
  const revision = appendRevision(workspace, study, design)
  const summary = [
    `Committed the design of ${study.name}, with SHA-256 ${revision.hash}.`,
    ...warnings,
    lines.map(([label, value]) => `${label}: ${value}`).join('\n'),
    describePower(study.sets),
  ]
  return { summary: summary.join('\n\n'), data: revision, page: studyPage(study.name) }
}

export async function amendDesign(
  options: DesignOptions & { reason: string },
  { workspace }: TaskContext,
): Promise<TaskResult<Revision>> {
  const study = getStudy(workspace, options.study)
  committedDesign(study)
  const design = await designFrom(options, workspace, study)
  const { changes, warnings } = previewOf(design, workspace, study)
  const revision = appendRevision(workspace, study, design, options.reason)
  const summary = [
    `Amended the design of ${study.name}, which now has SHA-256 ${revision.hash}.`,
    ...changes,
    ...warnings,
  ]
  return { summary: summary.join('\n'), data: revision, page: studyPage(study.name) }
}
