import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { describeFile } from '../../base/checksum.ts'
import { InputError } from '../../base/errors.ts'
import { isHubName } from '../../models/endpoint.ts'
import { bareModelName } from '../../models/server-scorer.ts'
import { TRANSLATION_PROMPT } from '../../models/translator-options.ts'
import type { DesignedSystem, TranslationSystem } from '../design.ts'
import type { Languages } from '../item.ts'
import type { DesignOptions, ModelOptions } from '../design-options.ts'
import { defaultPrompt, type Prompts } from '../prompts.ts'
import { keyOf } from '../store.ts'

async function pinFile(path: string): Promise<Required<DesignedSystem>> {
  if (!existsSync(path) || !statSync(path).isFile())
    throw new InputError(`There is no model file at ${path}.`)
  return { name: bareModelName(path), file: resolve(path), xxh3: (await describeFile(path)).xxh3 }
}

export async function refuseIfChanged({ file, xxh3 }: DesignedSystem): Promise<void> {
  if (!file || (await pinFile(file)).xxh3 === xxh3) return
  throw new InputError(
    `${file} is not the file that the design committed to. Put that one back, or amend the design.`,
  )
}

/** The models that the options name, or else the earlier ones. An earlier model's name keeps its file and its place. */
export async function modelsOf(
  { modelFile = [], model = [] }: ModelOptions,
  earlier?: DesignedSystem[],
): Promise<DesignedSystem[]> {
  const models: DesignedSystem[] = [
    ...(await Promise.all(modelFile.map(pinFile))),
    ...model.map((name) => earlier?.find((known) => known.name === name) ?? { name }),
  ]
  const repeated = models.find(({ name }, index) => models.findIndex((other) => other.name === name) < index)
  if (repeated) throw new InputError(`Two models are named ${repeated.name}. Rename one of them.`)
  const placeOf = ({ name }: DesignedSystem): number =>
    [...(earlier ?? []), ...models].findIndex((known) => known.name === name)
  if (models.length > 0) return models.toSorted((a, b) => placeOf(a) - placeOf(b))
  if (earlier) return earlier
  throw new InputError('Name at least one model, with --model-file or --model.')
}

export function promptsOf(options: ModelOptions, languages: Languages, earlier?: Prompts): Prompts {
  return {
    native: options.nativePrompt ?? earlier?.native ?? defaultPrompt(languages.native, 'native'),
    pivot: options.pivotPrompt ?? earlier?.pivot ?? defaultPrompt(languages.pivot, 'pivot'),
  }
}

/** Naming another system starts afresh. Otherwise the options change the earlier one. */
export async function translatorOf(
  options: DesignOptions,
  before?: TranslationSystem,
): Promise<TranslationSystem> {
  const { translator, translatorFile, translatorUrl, translatorVersion, translationPrompt } = options
  const earlier = translatorFile || (translator && translator !== before?.name) ? undefined : before
  const pinned = translatorFile ? await pinFile(translatorFile) : earlier
  const name = translator ?? pinned?.name
  const version = translatorVersion ?? earlier?.version ?? pinned?.xxh3
  const url = translatorUrl ?? earlier?.url
  if (!name) throw new InputError('Name the translation system, with --translator or --translator-file.')
  if (!version)
    throw new InputError(`Give the version of ${name}, or the date of its use, with --translator-version.`)
  if (url && pinned?.file) throw new InputError('Give the translator an endpoint or a file, not both.')
  const runsHere = url || pinned?.file || isHubName(name)
  const prompt = runsHere ? (translationPrompt ?? earlier?.prompt ?? TRANSLATION_PROMPT) : undefined
  const parameters = options.translatorParameter ?? earlier?.parameters
  if (parameters && !url)
    throw new InputError('--translator-parameter needs an endpoint, from --translator-url.')
  const endpoint = keyOf([url, parameters])
  const isAsBefore = earlier && endpoint === keyOf([earlier.url, earlier.parameters])
  const endpointKey = isAsBefore ? earlier.endpointKey : url && endpoint
  return { name, version, url, parameters, endpointKey, file: pinned?.file, xxh3: pinned?.xxh3, prompt }
}
