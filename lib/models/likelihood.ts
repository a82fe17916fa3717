import { InputError } from '../base/errors.ts'
import { formatCount } from '../base/format.ts'

/** A request for the log-probabilities of some tokens as the next after a context. */
export interface Read {
  context: number[]
  tokens: number[]
}

/** A language model, wherever it runs. */
export interface Scorer {
  /** What runs it, for the report. */
  runner: string
  /** The most tokens in a prompt with its continuation. */
  contextSize: number
  /** How many calls of `read` may be under way at once. */
  concurrency: number
  /** With BOS if the model asks for it. */
  tokenize(text: string): Promise<number[]>
  /** Reads that start alike come together, so that their common start is computed once. */
  read(reads: readonly Read[]): Promise<Map<number, number>[]>
  close(): Promise<void>
}

export interface ScorerOptions {
  /** Turned off only to check that it changes nothing. */
  reusePrefix?: boolean
}

export class PromptTooLong extends InputError {}

/** The length of the start, or with `fromEnd` of the end, that all share. Each keeps one token of its own. */
function sharedLength(sequences: readonly number[][], fromEnd = false): number {
  const limit = Math.min(...sequences.map(({ length }) => length)) - 1
  const agreeAt = (index: number): boolean =>
    sequences.every((tokens) => tokens.at(index) === sequences[0]!.at(index))
  let length = 0
  while (length < limit && agreeAt(fromEnd ? -1 - length : length)) length++
  return length
}

function normalised(logs: readonly number[]): number[] {
  const highest = Math.max(...logs)
  const weights = logs.map((log) => Math.exp(log - highest))
  const total = weights.reduce((a, b) => a + b)
  return weights.map((weight) => weight / total)
}

/**
 * For each prompt, the probabilities of the continuations, renormalised to sum to 1. Prompt and continuation are
 * tokenised together, and a continuation may take several tokens.
 */
export async function continuationProbabilities(
  scorer: Scorer,
  prompts: readonly string[],
  continuations: readonly string[],
): Promise<number[][]> {
  const reads = new Map<string, Read>()
  function stepTo(tokens: number[], index: number): { read: Read; token: number } {
    const [context, token] = [tokens.slice(0, index), tokens[index]!]
    const key = context.join()
    const read = reads.get(key) ?? { context, tokens: [] }
    if (!read.tokens.includes(token)) read.tokens.push(token)
    reads.set(key, read)
    return { read, token }
  }

  // One at a time: llama.cpp's server keeps a thread for each open connection, and stalls when they run out.
  const tokenized: number[][][] = []
  for (const prompt of prompts) {
    const sequences: number[][] = []
    for (const ending of continuations) sequences.push(await scorer.tokenize(prompt + ending))
    tokenized.push(sequences)
  }
  const longest = Math.max(...tokenized.flat().map(({ length }) => length))
  if (longest > scorer.contextSize) {
    throw new PromptTooLong(
      `Its prompt has ${formatCount(longest)} tokens, and the model takes ${formatCount(scorer.contextSize)}.`,
    )
  }
  const paths = tokenized.map((sequences) => {
    const start = sharedLength(sequences)
    // A shared end is the EOS token that some tokenizers add.
    const end = sharedLength(
      sequences.map((tokens) => tokens.slice(start)),
      true,
    )
    return sequences.map((tokens) =>
      tokens.slice(start, tokens.length - end).map((_, step) => stepTo(tokens, start + step)),
    )
  })

  const answers = await scorer.read([...reads.values()])
  const answerTo = new Map([...reads.values()].map((read, index) => [read, answers[index]]))
  return paths.map((options) =>
    normalised(
      options.map((steps, option) => {
        const log = steps.reduce(
          (total, { read, token }) => total + (answerTo.get(read)?.get(token) ?? NaN),
          0,
        )
        if (Number.isFinite(log)) return log
        throw new InputError(`${scorer.runner} gave no probability for "${continuations[option]!.trim()}".`)
      }),
    ),
  )
}
