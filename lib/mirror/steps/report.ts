import type { z } from 'zod'
import { InputError } from '../../base/errors.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import { reportPage } from '../pages.ts'
import { hasResults, type MirrorReport } from '../report/analyse.ts'
import { scoresReport } from '../report/from-scores.ts'
import { reportMarkdown } from '../report/markdown.ts'
import { getStudy } from '../store.ts'
import type { reportOptions } from '../report/options.ts'

export async function report(
  options: z.output<typeof reportOptions>,
  { workspace }: TaskContext,
): Promise<TaskResult<MirrorReport>> {
  const { study, ...others } = options
  if (study === undefined) {
    if (!options.scores) throw new InputError('Name a study, or give scores made elsewhere with --scores.')
    const data = await scoresReport(options.scores, options)
    return { summary: reportMarkdown(data), data }
  }
  if (Object.values(others).some((value) => value !== undefined)) {
    throw new InputError(
      'A study’s report follows its committed design, and takes no other option. Amend the design instead.',
    )
  }
  const { studyReport } = await import('../report/from-study.ts')
  const data = studyReport(workspace, getStudy(workspace, study))
  if (!hasResults(data)) {
    throw new InputError(`Nothing in ${study} is scored yet. Run \`hexapla mirror score\` first.`)
  }
  return { summary: reportMarkdown(data), data, page: reportPage(study) }
}
