import { describeFile } from '../../base/checksum.ts'
import { InputError } from '../../base/errors.ts'
import { counted, formatCount, listed } from '../../base/format.ts'
import type { ModelContext } from '../../models/cache.ts'
import { continuationProbabilities, PromptTooLong, type Scorer } from '../../models/likelihood.ts'
import { locateModel } from '../../models/llama.ts'
import { openLocalScorer } from '../../models/local-scorer.ts'
import { openServerScorer } from '../../models/server-scorer.ts'
import { withWaits } from '../../models/waits.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { committedDesign, type DesignedSystem } from '../design.ts'
import { LETTERS } from '../item.ts'
import { fromLetters } from '../measures.ts'
import { isLocal } from '../needs.ts'
import type { RunOptions } from '../design-options.ts'
import { readScores, saveScore } from '../outputs.ts'
import { reportPage } from '../pages.ts'
import { conditionsOf, type ItemPair, readPairs, type ScoringPlan } from '../pairs.ts'
import { type Condition, rotationPrompts } from '../prompts.ts'
import { describeUntranslated, translationShortfalls } from '../shortfall.ts'
import { getStudy, keyOf } from '../store.ts'
import { shareWork } from './share-work.ts'
import { refuseIfChanged } from './systems.ts'

export interface ScoringCount {
  model: string
  /** In this run, and before it. An item counts once for each language. */
  scored: number
  earlier: number
}

/** Each letter's probability in each of an item's rotations. */
export function letterProbabilities(scorer: Scorer, prompts: readonly string[]): Promise<number[][]> {
  const letters = LETTERS.slice(0, prompts.length).map((letter) => ` ${letter}`)
  return continuationProbabilities(scorer, prompts, letters)
}

async function openScorers(
  model: DesignedSystem,
  { server, threads }: RunOptions,
  context: ModelContext,
): Promise<Scorer[]> {
  if (server?.length)
    return Promise.all(server.map((url) => openServerScorer(url, model.name, { wait: context.wait })))
  if (!isLocal(model)) {
    throw new InputError(
      `${model.name} is neither a file nor a hub name, so it needs a server. Give one with --server.`,
    )
  }
  await refuseIfChanged(model)
  const path = await locateModel(model.file ?? model.name, context)
  const scorer = await openLocalScorer(path, { threads })
  // What a hub name stands for can change, so the report says which file it was.
  return [
    model.file ? scorer : { ...scorer, runner: `${scorer.runner} (XXH3 ${(await describeFile(path)).xxh3})` },
  ]
}

/** Scores what has no score yet, and saves each item as it is done. */
export async function scorePairs(
  study: string,
  pairs: readonly ItemPair[],
  plan: ScoringPlan,
  options: RunOptions,
  taskContext: TaskContext,
): Promise<ScoringCount[]> {
  const context = withWaits(taskContext)
  const { workspace, progress } = context
  // By the key of their prompts, since two sets may hold the same text.
  const all = new Map<string, { pair: ItemPair; condition: Condition }>()
  for (const pair of pairs.filter(({ pivot }) => pivot)) {
    for (const condition of conditionsOf(plan))
      all.set(keyOf(rotationPrompts(pair, condition, plan.prompts)), { pair, condition })
  }
  if (options.server?.length && plan.models.length > 1)
    throw new InputError('Say which model the server runs, with --model.')
  const counts: ScoringCount[] = []
  const tooLong = new Map<string, string>()
  for (const model of plan.models) {
    const stored = readScores(workspace, study, model, [...all.keys()])
    const jobs = [...all].filter((_, position) => !stored[position])
    const count = { model: model.name, scored: 0, earlier: all.size - jobs.length }
    counts.push(count)
    if (jobs.length === 0) continue
    const stage = `Scoring with ${model.name}`
    progress({ stage, done: 0, total: jobs.length })
    const scorers = await openScorers(model, options, context)
    const workers = scorers.flatMap((scorer) => new Array<Scorer>(scorer.concurrency).fill(scorer))
    await shareWork(jobs, workers, async ([key, { pair, condition }], scorer) => {
      try {
        const rotations = fromLetters(
          await letterProbabilities(scorer, rotationPrompts(pair, condition, plan.prompts)!),
        )
        saveScore(workspace, study, model, key, { rotations, runner: scorer.runner })
        progress({ stage, done: ++count.scored, total: jobs.length })
      } catch (error) {
        if (!(error instanceof PromptTooLong)) throw error
        tooLong.set(pair.key, `${pair.key} with ${model.name}: ${error.message}`)
      }
    }).finally(() => Promise.all(scorers.map((scorer) => scorer.close())))
  }
  if (tooLong.size === 0) return counts
  const refused = `Refused ${counted(tooLong.size, 'item')} as too long. The rest are scored and saved. For a verdict, score these with a larger context, or go on without them with \`hexapla mirror accept\`.`
  throw new InputError([refused, ...[...tooLong.values()].slice(0, 10)].join('\n'))
}

export async function scoreStudy(
  options: RunOptions & { study: string; model?: string },
  context: TaskContext,
): Promise<TaskResult<ScoringCount[]>> {
  const study = getStudy(context.workspace, options.study)
  const design = committedDesign(study)
  const models = design.models.filter(({ name }) => name === (options.model ?? name))
  if (models.length === 0) {
    throw new InputError(
      `${options.model} is not in the committed design, which has ${listed(design.models.map(({ name }) => name))}. Amend the design to add it.`,
    )
  }
  const pairs = readPairs(context.workspace, study)
  if (!pairs.some(({ isMirror, pivot }) => isMirror && pivot)) {
    throw new InputError(
      `Nothing in ${study.name} is translated yet. Run \`hexapla mirror translate\` first.`,
    )
  }
  const counts = await scorePairs(study.name, pairs, { ...design, models }, options, context)
  const lines = counts.map(
    ({ model, scored, earlier }) =>
      `${model}: ${counted(scored, 'score')} made now, ${formatCount(earlier)} before.`,
  )
  const untranslated = translationShortfalls(study, pairs).filter(({ lacks }) => lacks === 'translation')
  lines.push(...describeUntranslated(study, untranslated))
  return { summary: lines.join('\n'), data: counts, page: reportPage(study.name) }
}
