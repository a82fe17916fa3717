import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { InputError, messageOf } from '../base/errors.ts'
import type { ModelContext } from './cache.ts'
import { INSTALL_RUNNER, isHubName, RUNNER_PACKAGE } from './endpoint.ts'

// The package is an optional install, so the part of it that we use is typed here.
export type EvaluationInput =
  | number
  | [
      number,
      {
        generateNext: {
          logits: { filter: { tokens: number[]; includeSelected: true } }
          totalLogitWeight: true
        }
      },
    ]

export interface Sequence {
  readonly nextTokenIndex: number
  clearHistory(): Promise<void>
  adaptStateToTokens(tokens: number[], allowShift: false): Promise<void>
  controlledEvaluate(
    input: EvaluationInput[],
  ): Promise<({ next: { logits: Map<number, number>; totalLogitWeight: number } } | undefined)[]>
}

export interface LlamaModel {
  readonly trainContextSize: number
  readonly tokens: { bos: number; shouldPrependBosToken: boolean }
  readonly fileInfo: { metadata: { tokenizer: { chat_template?: string } } }
  tokenize(text: string): number[]
  createContext(options: {
    contextSize: number
    flashAttention: 'auto'
  }): Promise<{ contextSize: number; getSequence(): Sequence; dispose(): Promise<void> }>
}

export interface ChatWrapper {
  readonly settings: { segments?: { thought?: object } }
}

interface ChatSession {
  promptWithMeta(
    text: string,
    options: {
      maxTokens: number
      budgets: { thoughtTokens: number }
      repeatPenalty: false
      signal: AbortSignal
      stopOnAbortSignal: true
      onResponseChunk(chunk: { type?: 'segment'; tokens: number[] }): void
    },
  ): Promise<{ responseText: string; stopReason: string }>
  dispose(): void
}

interface Library {
  getLlama(options: { build: 'never'; logLevel: 'error' }): Promise<{
    readonly cpuMathCores: number
    maxThreads: number
    loadModel(options: { modelPath: string }): Promise<LlamaModel>
    dispose(): Promise<void>
  }>
  resolveModelFile(
    name: string,
    options: {
      directory: string
      cli: false
      onProgress(status: { totalSize: number; downloadedSize: number }): void
    },
  ): Promise<string>
  resolveChatWrapper(
    model: LlamaModel,
    options: { type: 'jinjaTemplate'; customWrapperSettings: { jinjaTemplate: { template?: string } } },
  ): ChatWrapper
  LlamaChatSession: new (options: {
    contextSequence: Sequence
    systemPrompt: string
    chatWrapper: ChatWrapper
  }) => ChatSession
}

export interface LoadedModel {
  library: Library
  model: LlamaModel
  /** A sequence with room for this many tokens. Memory is taken only as longer texts come. */
  sequenceFor(tokens: number): Promise<Sequence>
  close(): Promise<void>
}

function libraryPath(): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(RUNNER_PACKAGE)
  } catch {
    return undefined
  }
}

export const hasLocalRunner = (): boolean => libraryPath() !== undefined

async function loadLibrary(): Promise<Library> {
  const path = libraryPath()
  if (!path) throw new InputError(INSTALL_RUNNER)
  return (await import(/* webpackIgnore: true */ pathToFileURL(path).href)) as Library
}

/** The path of a GGUF file. One named as `hf:OWNER/REPOSITORY:QUANTISATION` is downloaded into the workspace. */
export async function locateModel(source: string, { workspace, progress }: ModelContext): Promise<string> {
  if (!isHubName(source)) {
    if (!existsSync(source)) throw new InputError(`The model ${source} does not exist.`)
    return source
  }
  const { resolveModelFile } = await loadLibrary()
  return resolveModelFile(source, {
    directory: join(workspace.cache, 'models'),
    cli: false,
    onProgress: ({ downloadedSize: done, totalSize: total }) =>
      progress({ stage: 'Downloading the model', done, total }),
  }).catch((error: unknown) => {
    throw new InputError(`${source} could not be downloaded: ${messageOf(error)}`)
  })
}

/** Loads a GGUF file, on Metal, CUDA or Vulkan where there is one. */
export async function loadModel(path: string, threads?: number): Promise<LoadedModel> {
  const library = await loadLibrary()
  const llama = await library.getLlama({ build: 'never', logLevel: 'error' })
  // Its own default is at least four threads. They spin while they wait, so on fewer cores it all but stops.
  llama.maxThreads = threads ?? Math.min(llama.cpuMathCores, availableParallelism())
  const model = await llama.loadModel({ modelPath: path }).catch((error: unknown) => {
    throw new InputError(`${path} does not load as a GGUF model: ${messageOf(error)}`)
  })
  let context: Awaited<ReturnType<LlamaModel['createContext']>> | undefined
  let sequence: Sequence
  async function sequenceFor(tokens: number): Promise<Sequence> {
    if (context && tokens < context.contextSize) return sequence
    await context?.dispose()
    const contextSize = Math.min(
      Math.max(2048, 2 ** Math.ceil(Math.log2(tokens + 1))),
      model.trainContextSize,
    )
    context = await model.createContext({ contextSize, flashAttention: 'auto' })
    sequence = context.getSequence()
    return sequence
  }
  return { library, model, sequenceFor, close: () => llama.dispose() }
}
