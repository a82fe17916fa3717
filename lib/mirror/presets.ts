import type { Design, Study } from './design.ts'
import type { DesignOptions } from './design-options.ts'

type Preset = Partial<DesignOptions>

const typed = (prompt: string): string => prompt.replaceAll('\n', '\\n')

/** Models that are known already go by their names, which keep their files. */
export function trialPreset({ models, prompts }: NonNullable<Study['trial']>): Preset {
  return {
    model: models.map(({ name }) => name),
    nativePrompt: typed(prompts.native),
    pivotPrompt: typed(prompts.pivot),
  }
}

/** The options that would leave a design as it is, for the form that amends it. */
export function designPreset(design: Design): Preset {
  const { translator, measure, twin, original, artefactBelow, modelAbove, seed } = design
  return {
    ...trialPreset(design),
    translator: translator.name,
    translatorVersion: translator.version,
    translatorUrl: translator.url,
    translatorParameter: translator.parameters,
    // A field of one line would drop the line breaks, and an empty one keeps the prompt.
    translationPrompt: translator.prompt?.includes('\n') ? undefined : translator.prompt,
    measure,
    twin: twin ? 'yes' : 'no',
    original,
    artefactBelow,
    modelAbove,
    seed,
  }
}
