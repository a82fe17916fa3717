import { InputError } from '../../base/errors.ts'
import { LETTERS } from '../item.ts'
import type { AnswerStyle } from '../options.ts'

export const ANSWER_COLUMNS = [
  ...[
    'correct_answer_index',
    'correct_answer_num',
    'answerKey',
    'answer_index',
    'correct_answer',
    'right_answer',
  ],
  ...['answer', 'label', 'correct', 'key', 'poprawna_odpowiedź', 'poprawna', 'odpowiedź'],
]

/** A row's right answer as it is written, with what is needed to understand it. */
export interface GivenAnswer {
  column: string
  text: string
  options: readonly string[]
  labels: readonly string[]
  /** The row is laid out as MMLU's are. */
  isMmlu: boolean
}

const numberIn = (text: string): number => (/^\d+([.,]0+)?$/.test(text) ? parseInt(text) : NaN)

function indexOf({ text, options, labels }: GivenAnswer, style: AnswerStyle): number {
  if (style === 'text')
    return options.indexOf(text) === options.lastIndexOf(text) ? options.indexOf(text) : -1
  if (style === 'letter') {
    return labels.includes(text)
      ? labels.indexOf(text)
      : LETTERS.indexOf(text.replace(/^\(|[.)]$/g, '').toUpperCase())
  }
  return numberIn(text) - (style === 'from-1' ? 1 : 0)
}

function fits(answer: GivenAnswer, style: AnswerStyle): boolean {
  const index = indexOf(answer, style)
  return index >= 0 && index < answer.options.length
}

/** How a whole file writes its answers. Where two readings fit it equally, the user is asked. */
export function answerStyleOf(path: string, answers: readonly GivenAnswer[]): AnswerStyle {
  const { column, isMmlu } = answers[0]!
  if (column === 'correct_answer_index') return 'from-0'
  if (column === 'correct_answer_num') return 'from-1'
  const styles: AnswerStyle[] = ['letter', 'from-0', 'from-1', 'text']
  const counts = styles.map((style) => answers.filter((answer) => fits(answer, style)).length)
  const limit = Math.max(...counts)
  const best = styles.filter((_, index) => counts[index] === limit)
  const ask = (choices: readonly AnswerStyle[]): InputError =>
    new InputError(
      `${path}: it is unclear ${choices.join() === 'from-0,from-1' ? 'whether the answers count from 0 or from 1' : 'how the answers are written'} in "${column}". ` +
        `Say which, with ${choices.map((style) => `--answers ${style}`).join(' or ')}.`,
    )
  if (limit === 0 || best.includes('letter')) return 'letter'
  // Both a 0 and a number past the last option: a majority would turn one typing slip into a shifted key.
  const conflicting = (style: AnswerStyle, other: AnswerStyle): boolean =>
    answers.some((answer) => fits(answer, style) && !fits(answer, other))
  if (!best.includes('text') && conflicting('from-0', 'from-1') && conflicting('from-1', 'from-0'))
    throw ask(['from-0', 'from-1'])
  if (isMmlu && best.includes('from-0')) return 'from-0'
  if (best.length > 1) throw ask(best)
  return best[0]!
}

const EXPECTED: Record<AnswerStyle, (options: number) => string> = {
  letter: (options) => `a letter from A to ${LETTERS[options - 1]}`,
  'from-0': (options) => `a number from 0 to ${options - 1}`,
  'from-1': (options) => `a number from 1 to ${options}`,
  text: () => 'the text of exactly one option',
}

export function answerIndex(answer: GivenAnswer, style: AnswerStyle): number {
  if (fits(answer, style)) return indexOf(answer, style)
  throw new InputError(`the answer "${answer.text}" is not ${EXPECTED[style](answer.options.length)}.`)
}
