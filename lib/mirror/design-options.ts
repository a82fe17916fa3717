import { z } from 'zod'
import { seedOption } from '../dataset/options.ts'
import { endpointUrl, threadsOption } from '../models/endpoint.ts'
import { translatorOptions } from '../models/translator-options.ts'
import { reason, study } from './options.ts'

const prompt = z
  .string()
  .overwrite((text) => text.replaceAll('\\n', '\n').trimEnd())
  .regex(/\{question\}.*\{options\}/s, 'it needs {question} and then {options}')
  .optional()

export const modelOptions = {
  modelFile: z.array(z.string().min(1)).optional().meta({
    label: 'Model files',
    description: 'A GGUF model to score with',
    placeholder: 'FILE',
    path: 'read',
  }),
  model: z
    .array(
      z
        .string()
        .trim()
        .min(1)
        .refine(
          (name) => !/^(?!hf:).*\.gguf$/i.test(name),
          'give a file with --model-file, or a served model’s name without .gguf',
        ),
    )
    .optional()
    .meta({
      label: 'Models by name',
      description: 'A model that a server will serve, or hf:OWNER/REPOSITORY:QUANTISATION to download',
      placeholder: 'NAME',
    }),
  nativePrompt: prompt.meta({
    description: 'The prompt in the native language, as in Pytanie: {question}\\n{options}\\nOdpowiedź:',
    advanced: true,
  }),
  pivotPrompt: prompt.meta({ description: 'The prompt in the other language, likewise', advanced: true }),
}

export const runOptions = {
  server: z.array(endpointUrl).optional().meta({
    description: 'A llama.cpp or vLLM server of the model. Several share the work',
    placeholder: 'URL',
  }),
  threads: threadsOption,
}

const fraction = z.number().min(0).max(1).optional()

export const ruleOptions = {
  original: z
    .string()
    .min(1)
    .optional()
    .meta({ description: 'The reference suite whose gap is the original gap', placeholder: 'SUITE' }),
  artefactBelow: fraction.meta({
    description: 'The verdict is "artefact" below this fraction of the original gap; by default, 0.25',
    advanced: true,
  }),
  modelAbove: fraction.meta({
    description: 'The verdict is "model" above this fraction of the original gap; by default, 0.5',
    advanced: true,
  }),
  seed: seedOption
    .unwrap()
    .optional()
    .meta({ description: 'The seed of the bootstrap and the rating sample; by default, 42', advanced: true }),
}

// None of these has a default in the schema: what an amendment leaves unsaid must stay as it was committed.
export const designOptions = z.strictObject({
  study,
  ...modelOptions,
  translator: translatorOptions.translator.meta({
    description:
      'The translation system’s name. Without an endpoint, a file or hf: before it, its output is imported',
    placeholder: 'NAME',
  }),
  translatorVersion: z.string().trim().min(1).optional().meta({
    label: 'Translator’s version',
    description: 'The system’s version, or the date on which it is used',
  }),
  translatorUrl: translatorOptions.translatorUrl,
  translatorFile: translatorOptions.translatorFile,
  translatorParameter: translatorOptions.parameter.meta({
    ...translatorOptions.parameter.meta(),
    label: 'Translator’s parameters',
  }),
  translationPrompt: z.string().trim().min(1).optional().meta({
    description: 'The translator’s instructions, with {from} and {to} for the languages',
    advanced: true,
  }),
  measure: z
    .enum(['ensemble', 'single', 'probability'])
    .optional()
    .meta({ description: 'What is averaged over items; by default, credit under the ensemble of rotations' }),
  ...ruleOptions,
  twin: z
    .enum(['yes', 'no'])
    .optional()
    .meta({ description: 'Also score each item with its translation before it; by default, no' }),
})

export const amendOptions = z.strictObject({ reason, ...designOptions.shape })

export type DesignOptions = z.output<typeof designOptions>
export type ModelOptions = z.output<z.ZodObject<typeof modelOptions>>
export type RunOptions = z.output<z.ZodObject<typeof runOptions>>
export type RuleOptions = z.output<z.ZodObject<typeof ruleOptions>>
