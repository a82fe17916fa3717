import { parse } from 'node:path'
import type { z } from 'zod'
import { describeFile } from '../../base/checksum.ts'
import { InputError } from '../../base/errors.ts'
import { counted, formatCount, listed } from '../../base/format.ts'
import { languageName } from '../../base/languages.ts'
import { nameFrom } from '../../dataset/options.ts'
import { drawSample } from '../../metrics/sample.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { hasCrossReference } from '../cross-references.ts'
import { describePower, describeSet } from '../describe.ts'
import { DEFAULT_LANGUAGES, isMirror, type ItemSet, type Study } from '../design.ts'
import { type Item, type Languages, SIDES } from '../item.ts'
import { pairItems } from '../items/pair.ts'
import { type LeftOut, readItems } from '../items/read.ts'
import type { referenceOptions, SetOptions } from '../options.ts'
import { studyPage } from '../pages.ts'
import {
  appendRevision,
  deleteStudy,
  findStudy,
  getStudy,
  saveItems,
  saveStudy,
  studyDatabase,
} from '../store.ts'
import { withSets } from './design.ts'

interface Found {
  origin: ItemSet['origin']
  files: string[]
  items: Item[]
  leftOut: LeftOut
  notes: string[]
}

function studyFor(workspace: Workspace, { study: name, language, pivot, new: isNew }: SetOptions): Study {
  const existing = findStudy(workspace, name)
  if (existing && isNew)
    throw new InputError(
      `There is already a study named ${name}. Choose another name, or delete that study first.`,
    )
  const known = existing?.languages ?? DEFAULT_LANGUAGES
  const languages: Languages = { native: language ?? known.native, pivot: pivot ?? known.pivot }
  if (languages.native === languages.pivot) throw new InputError('A study needs two different languages.')
  if (existing && SIDES.some((side) => languages[side] !== known[side])) {
    throw new InputError(
      `${name} compares ${languageName(known.native)} with ${languageName(known.pivot)}. Start another study for other languages.`,
    )
  }
  return (
    existing ?? {
      name,
      startedAt: new Date().toISOString(),
      languages,
      sets: [],
      revisions: [],
      campaigns: {},
    }
  )
}

/** Changes a draft freely, and a committed design only by an amendment. */
function changeSets(workspace: Workspace, study: Study, sets: ItemSet[], reason?: string): void {
  const design = study.revisions.at(-1)?.design
  if (!design)
    return sets.length > 0 ? saveStudy(workspace, { ...study, sets }) : deleteStudy(workspace, study.name)
  if (!reason)
    throw new InputError(`The design of ${study.name} is committed. To amend it, say why with --reason.`)
  appendRevision(workspace, study, withSets(design, sets), reason)
}

async function addSet(options: SetOptions, workspace: Workspace, found: Found): Promise<TaskResult<ItemSet>> {
  const { where, size, seed, license, attribution } = options
  const items = size
    ? drawSample(found.items, { size, seed: `${seed}:items`, idOf: ({ id }) => id })
    : found.items
  const undrawn = found.items.length - items.length
  const inputs = await Promise.all(found.files.map(describeFile))
  const name = options.set ?? nameFrom(parse(options.file).name)

  const sets = studyDatabase(workspace).transaction(() => {
    const study = studyFor(workspace, options)
    const hash = saveItems(workspace, items)
    const same = study.sets.find((set) => set.name === name || set.hash === hash)
    if (same) {
      throw new InputError(
        same.hash === hash
          ? `${study.name} already has these items, as ${same.name}.`
          : `${study.name} already has a set named ${name}. Choose another name with --set, or drop that set first.`,
      )
    }
    const leftOut = { ...found.leftOut, ...(undrawn > 0 && { 'not drawn': undrawn }) }
    const set = {
      name,
      origin: found.origin,
      items: items.length,
      hash,
      inputs,
      selection: { where, size, seed },
      leftOut,
      license,
      attribution,
    }
    changeSets(workspace, study, [...study.sets, set], options.reason)
    return [...study.sets, set]
  })

  const set = sets.at(-1)!
  const crossReferring = items.filter(({ native }) => hasCrossReference(native.options)).length
  const summary = [
    `${sets.length > 1 ? `Added ${name} to the existing study ${options.study}` : `Started the study ${options.study} with ${name}`}: ${describeSet(set)}.`,
    ...new Set(found.notes),
    size && size > items.length && `${formatCount(size)} were asked for, but there are no more.`,
    crossReferring > 0 &&
      `Left out of the results, since an option refers to other options: ${counted(crossReferring, 'item')}.`,
    isMirror(set) && describePower(sets),
  ]
  return { summary: summary.filter(Boolean).join('\n'), data: set, page: studyPage(options.study) }
}

export async function addMirrorSet(
  options: SetOptions,
  { workspace }: TaskContext,
): Promise<TaskResult<ItemSet>> {
  const { languages } = studyFor(workspace, options)
  const read = await readItems(options.file, { ...options, part: languages.native })
  const items = read.items.map(({ id, answer, cluster, text }) => ({ id, answer, cluster, native: text }))
  return addSet(options, workspace, { ...read, items, origin: 'mirror', files: [options.file] })
}

export async function addReference(
  options: z.output<typeof referenceOptions>,
  { workspace }: TaskContext,
): Promise<TaskResult<ItemSet>> {
  const { file, pivotFile, part, translated } = options
  const { languages } = studyFor(workspace, options)
  const native = await readItems(file, { ...options, part: languages.native })
  const pivot = await readItems(pivotFile ?? file, {
    ...options,
    part: part ?? languages.pivot,
    partOnly: !pivotFile,
  })
  const { items, leftOut } = pairItems(native.items, pivot.items)
  return addSet(options, workspace, {
    origin: translated,
    files: pivotFile ? [file, pivotFile] : [file],
    items,
    leftOut: { ...native.leftOut, ...leftOut },
    notes: [...native.notes, ...pivot.notes],
  })
}

export async function dropSet(
  options: { study: string; set: string; reason?: string },
  { workspace }: TaskContext,
): Promise<TaskResult<ItemSet[]>> {
  return studyDatabase(workspace).transaction(() => {
    const study = getStudy(workspace, options.study)
    const sets = study.sets.filter(({ name }) => name !== options.set)
    if (sets.length === study.sets.length) {
      throw new InputError(
        `${study.name} has no set named ${options.set}. It has: ${listed(study.sets.map(({ name }) => name))}.`,
      )
    }
    changeSets(workspace, study, sets, options.reason)
    if (sets.length === 0)
      return { summary: `Dropped ${options.set}, and with it the empty draft ${study.name}.`, data: sets }
    return { summary: `Dropped ${options.set} from ${study.name}.`, data: sets, page: studyPage(study.name) }
  })
}
