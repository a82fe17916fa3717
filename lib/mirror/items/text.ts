import { InputError } from '../../base/errors.ts'
import { formatCount } from '../../base/format.ts'
import { foldName } from '../../input/source.ts'
import { displayText, MIN_OPTIONS, type ItemText, LETTERS } from '../item.ts'
import { type Cells, firstFilled, textIn, unpacked } from './cells.ts'
import { splitInlineOptions } from './inline-options.ts'

const MAX_CHARACTERS = 100_000

const QUESTION = ['question_final', 'question.stem', 'question', 'stem', 'pytanie']
const PASSAGE = ['flores_passage', 'passage', 'context']
const OPTION_LIST = [
  'question.choices',
  'question.choices.text',
  'choices.text',
  'choices',
  'options',
  'answers',
]

// One past the last letter, so that an item with too many options is refused and not cut short.
const MARKER_SEQUENCES = [[...'abcdefg'], [...'1234567']]
const OPTION_COLUMNS = ['mc_answer', 'option_', 'choice_', 'answer_', 'odpowiedź_', ''].flatMap((stem) =>
  MARKER_SEQUENCES.map((indices) => indices.map((index) => stem + index)),
)

/** The names by which the table reader finds the header. */
export const TEXT_COLUMNS = [
  ...QUESTION,
  ...PASSAGE,
  ...OPTION_LIST,
  ...OPTION_COLUMNS.flat().filter((name) => !/^\d/.test(name)),
]

function optionsIn(cells: Cells): string[] | undefined {
  const list = firstFilled(cells, OPTION_LIST)
  const entries = unpacked(list?.value)
  if (Array.isArray(entries))
    return entries.map((entry) => textIn((entry as { text?: unknown } | null)?.text ?? entry))
  const columns = OPTION_COLUMNS.find((names) => firstFilled(cells, names.slice(0, MIN_OPTIONS)))
  if (!columns && list)
    throw new InputError(
      `"${list.name}" is not a list. Write it as ["one", "two"], or give each option a column.`,
    )
  const options = columns?.map((name) => textIn(cells.get(foldName(name))))
  return options?.slice(0, options.findLastIndex(Boolean) + 1)
}

/** The labels that the options carry, where a set such as EXAMS gives them. */
export function labelsIn(cells: Cells): string[] {
  const entries = unpacked(
    firstFilled(cells, ['question.choices.label', 'choices.label', ...OPTION_LIST])?.value,
  )
  if (!Array.isArray(entries)) return []
  const separate = firstFilled(cells, ['question.choices.label', 'choices.label'])
  return entries.map((entry) => textIn(separate ? entry : (entry as { label?: unknown } | null)?.label))
}

/** The item's text, or undefined if these cells hold no question. */
export function itemTextIn(cells: Cells): ItemText | undefined {
  const question = textIn(firstFilled(cells, QUESTION)?.value)
  if (!question) return undefined
  const passage = textIn(firstFilled(cells, PASSAGE)?.value)
  const options = optionsIn(cells)
  if (displayText({ passage, question, options: options ?? [] }).length > MAX_CHARACTERS) {
    throw new InputError(`it is longer than ${formatCount(MAX_CHARACTERS)} characters.`)
  }
  const text = {
    ...(passage && { passage }),
    ...(options ? { question, options } : splitInlineOptions(question)),
  }
  if (text.options.length < MIN_OPTIONS || text.options.length > LETTERS.length) {
    throw new InputError(
      `an item takes ${MIN_OPTIONS} to ${LETTERS.length} options, not ${text.options.length}.`,
    )
  }
  return text
}
