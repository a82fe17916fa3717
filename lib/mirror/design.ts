import type { FileRecord } from '../base/checksum.ts'
import { InputError } from '../base/errors.ts'
import type { Dataset } from '../dataset/manifest.ts'
import type { Languages } from './item.ts'
import type { Measure } from './measures.ts'
import type { RuleOptions } from './design-options.ts'
import type { Prompts } from './prompts.ts'

export const DEFAULT_LANGUAGES: Languages = { native: 'pl', pivot: 'en' }

export const ORIGINS = {
  mirror: 'mirror items',
  professionally: 'professionally translated',
  'by-machine': 'machine-translated',
}

export interface ItemSet {
  name: string
  /** A mirror set, or else a reference suite and how it was translated. */
  origin: keyof typeof ORIGINS
  items: number
  /** The SHA-256 of the items as stored. */
  hash: string
  inputs: FileRecord[]
  selection: { where?: string[]; size?: number; seed: number }
  leftOut: Record<string, number>
  license?: string
  attribution?: string
}

/** A model or translator. One in a file is pinned by the file's checksum. */
export interface DesignedSystem {
  name: string
  file?: string
  xxh3?: string
}

export interface TranslationSystem extends DesignedSystem {
  version: string
  url?: string
  /** Fields of each request, as NAME=VALUE. */
  parameters?: string[]
  /** Keeps apart the translations of two endpoints, or of two sets of parameters. Designs of version 0.1.0 lack it. */
  endpointKey?: string
  /** Absent for a system whose output is imported. */
  prompt?: string
}

export interface Rule {
  /** The reference suite that gives the original gap. */
  original?: string
  artefactBelow: number
  modelAbove: number
  seed: number
}

export interface Design extends Rule {
  languages: Languages
  sets: ItemSet[]
  translator: TranslationSystem
  models: DesignedSystem[]
  prompts: Prompts
  measure: Measure
  twin: boolean
}

/** The design as committed, or as an amendment left it. */
export interface Revision {
  design: Design
  /** The SHA-256 of the design: publish it to show later that nothing was changed. */
  hash: string
  /** ISO 8601. */
  at: string
  reason?: string
  /** How many scores there were at the time, which tells a reader whether results could have been seen. */
  scoresBefore: number
}

/** The owner's choice, on the record, to go on without some items. */
export interface Acceptance {
  at: string
  reason: string
  lacks: 'translation' | 'translation back' | 'score'
  /** The model that lacks scores. */
  model?: string
  /** The key of the translator, or of the model and prompts. An amendment to those voids the acceptance. */
  basis: string
  /** Their keys. */
  items: string[]
}

export interface Study {
  name: string
  /** Tells this study from a deleted one of the same name. Studies of version 0.1.0 lack it. */
  startedAt?: string
  languages: Languages
  sets: ItemSet[]
  /** Empty until the design is committed. */
  revisions: Revision[]
  /** What the audit last ran with before the design was committed. */
  trial?: Pick<Design, 'models' | 'prompts'>
  /** Rating campaigns, by the key of the translations that they show. */
  campaigns: Record<string, string>
  acceptances?: Acceptance[]
  /** Each time that an import replaced translations back. */
  replacements?: { at: string; items: number }[]
}

export const isMirror = ({ origin }: Pick<ItemSet, 'origin'>): boolean => origin === 'mirror'

export const isCommitted = ({ revisions }: Study): boolean => revisions.length > 0

/** Whether Hexapla runs the translator, or else imports its output. */
export const runsHere = ({ prompt }: TranslationSystem): boolean => prompt !== undefined

/** Whether this study wrote the dataset, whatever that is named now. */
export function isDatasetOf(
  { name, startedAt, revisions }: Study,
  { manifest: { kind, options } }: Dataset,
): boolean {
  return (
    kind === 'mirror' &&
    options.study === name &&
    options.started === startedAt &&
    options.firstDesign === revisions[0]?.hash
  )
}

export function committedDesign({ name, revisions }: Study): Design {
  const design = revisions.at(-1)?.design
  if (!design)
    throw new InputError(`${name} has no committed design yet. Commit one with \`hexapla mirror design\`.`)
  return design
}

export function ruleOf(options: RuleOptions, earlier?: Rule): Rule {
  const rule = {
    original: options.original ?? earlier?.original,
    artefactBelow: options.artefactBelow ?? earlier?.artefactBelow ?? 0.25,
    modelAbove: options.modelAbove ?? earlier?.modelAbove ?? 0.5,
    seed: options.seed ?? earlier?.seed ?? 42,
  }
  if (rule.artefactBelow > rule.modelAbove)
    throw new InputError('--artefact-below cannot be more than --model-above.')
  return rule
}
