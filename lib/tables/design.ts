import type { Layout, LayoutFinder, Split } from '../dataset/layout.ts'
import { plainLayout } from './plain-layout.ts'
import { planColumns, rowConverter } from './plan.ts'
import type { Survey } from './survey.ts'

/** Of each split. Few tables hold a surprise after these. */
const FIRST_ROWS = 1000

/** How to store a table, going by the rows read so far. */
export interface Design {
  layout: Layout
  splits: Split[]
  /** What was decided. Complete once the splits have been read. */
  notes: string[]
}

interface LayoutChoice {
  text?: readonly string[]
  finders: LayoutFinder[]
}

function layoutOf(survey: Survey, choice: LayoutChoice, notes: string[] = []): Layout {
  const planned = planColumns(survey, notes)
  // Naming the text columns asks for a plain table.
  const special = choice.text?.length ? undefined : choice.finders.map((find) => find(planned)).find(Boolean)
  return special ?? plainLayout(planned, survey.splits.length, choice.text)
}

/** All that the written files depend on. Undefined where the rows so far allow no layout. */
function outlineOf(survey: Survey, choice: LayoutChoice): string | undefined {
  try {
    const { kind, columns, index } = layoutOf(survey, choice)
    const typed = [...columns, ...index].map(({ name, type }) => [name, type])
    return JSON.stringify([kind, typed, columns.map(({ key }) => key), survey.repeatedId === undefined])
  } catch {
    return undefined
  }
}

/** `check` is called at growing intervals, and after the last row. */
function designOf(survey: Survey, choice: LayoutChoice, check = (): void => {}): Design {
  const layout = layoutOf(survey, choice)
  const convert = rowConverter(layout.columns, survey)
  const notes: string[] = []
  let checkedAt = survey.rows
  async function* rowsOf(split: string): Split['rows'] {
    for await (const rows of survey.read(split, 'Writing')) {
      if (survey.rows > 1.2 * checkedAt) {
        checkedAt = survey.rows
        check()
      }
      for (const row of rows) yield convert(row)
    }
    if (split !== survey.splits.at(-1)) return
    check()
    layoutOf(survey, choice, notes)
  }
  return { layout, splits: survey.splits.map((name) => ({ name, rows: rowsOf(name) })), notes }
}

/**
 * Types come from every row, so that no late row is forced into a wrong one. To read the input only once, this
 * writes by what the first rows tell, and starts again if a later row tells otherwise.
 */
export async function writeByDesign<Result>(
  survey: Survey,
  choice: LayoutChoice,
  write: (design: Design) => Promise<Result>,
): Promise<Result> {
  await survey.readAhead(FIRST_ROWS)
  const guess = outlineOf(survey, choice)
  const holds = (): boolean => outlineOf(survey, choice) === guess
  const check = (): void => {
    if (!holds()) throw new Error('A later row has changed the columns.')
  }
  try {
    if (guess) return await write(designOf(survey, choice, check))
  } catch (error) {
    // Between two checks, the writer itself may refuse a value that does not fit its column.
    if (holds()) throw error
  }
  await survey.readAhead()
  return write(designOf(survey, choice))
}
