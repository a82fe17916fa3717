import type { QuestionKind } from '../scales.ts'
import { choiceQuestion } from './choice.ts'
import { editQuestion } from './edit.ts'
import { mqmQuestion } from './mqm.ts'
import type { Answered, Question } from './question.ts'
import { spansQuestion } from './spans.ts'

export const QUESTIONS: Record<QuestionKind, Question> = {
  points: { verdict: 'score', fields: [], pace: { item: 3, word: 0.3 } },
  slider: { verdict: 'score', fields: [], pace: { item: 4, word: 0.3 } },
  spans: spansQuestion,
  mqm: mqmQuestion,
  edit: editQuestion,
  choice: choiceQuestion,
}

/** As given or as computed. An item that is unfinished, or cannot be judged, has none. */
export function scoreOf(answered: Answered): number | undefined {
  const { rating, scale } = answered
  return rating.done ? QUESTIONS[scale.kind].scoreOf!(answered) : rating.score
}
