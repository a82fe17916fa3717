import type { Level } from '../metrics/agreement.ts'
import { MQM_CATEGORIES } from './mqm.ts'

/** Each is declared in questions/, and has a control in components/ratings. */
export type QuestionKind = 'points' | 'slider' | 'spans' | 'mqm' | 'edit' | 'choice'

export interface Anchor {
  score: number
  label: string
  meaning: string
}

/** A question as it is put. It is plain data, since the annotator's page is given it. */
export interface Scale {
  kind: QuestionKind
  label: string
  question: string
  instructions: string
  /** Absent where the score is computed. */
  range?: { min: number; max: number }
  level: Level
  anchors: Anchor[]
  /** What the score is called, where it counts faults, so that lower is better. */
  penalty?: string
  hidesSource?: boolean
  categories?: string[]
  /** The owner gives the question and its choices. */
  isOwn?: boolean
}

const anchors = (...rows: [score: number, label: string, meaning: string][]): Anchor[] =>
  rows.map(([score, label, meaning]) => ({ score, label, meaning }))

const DEFINITIONS = {
  adequacy: {
    kind: 'points',
    label: 'Adequacy, 1 to 5',
    question: 'How much of the meaning does the translation keep?',
    instructions:
      'Read the source, then its translation, and say how much of the meaning the translation keeps. Judge the meaning alone: clumsy wording does not count against it.',
    range: { min: 1, max: 5 },
    level: 'ordinal',
    anchors: anchors(
      [1, 'None', 'The meaning is lost, or is another.'],
      [2, 'Little', 'Only fragments come through.'],
      [3, 'Much', 'The gist is there, but important parts are not.'],
      [4, 'Most', 'Only a detail is lost or changed.'],
      [5, 'All', 'Nothing is lost, added or changed.'],
    ),
  },
  xsts: {
    kind: 'points',
    label: 'XSTS, 1 to 5',
    question: 'How close are the two texts in meaning?',
    instructions:
      'Read both texts, and say how close they are in meaning. Pass over slips of grammar and spelling that leave the meaning as it is.',
    range: { min: 1, max: 5 },
    level: 'ordinal',
    anchors: anchors(
      [1, 'Unlike', 'They share a topic at most.'],
      [2, 'Partly', 'They share some details, but an important one differs or is missing.'],
      [3, 'Mostly', 'They say the same, but for unimportant details.'],
      [4, 'Same', 'They mean the same, though tone or emphasis differs.'],
      [5, 'Exact', 'They match in meaning, tone and style.'],
    ),
  },
  da: {
    kind: 'slider',
    label: 'Direct assessment, 0 to 100',
    question: 'How fully does the translation express the source’s meaning?',
    instructions:
      'Read the source, then its translation, and score from 0 to 100 how fully the translation expresses the same meaning. Use a button for a round score, or the slider for any other.',
    range: { min: 0, max: 100 },
    level: 'interval',
    anchors: anchors(
      [0, 'Nothing', 'None of the meaning is there.'],
      [33, 'Some', 'Parts come through, but the main point does not.'],
      [66, 'Most', 'The main point is there, with some details wrong.'],
      [100, 'Everything', 'The whole meaning is there.'],
    ),
  },
  esa: {
    kind: 'spans',
    label: 'Error spans, then 0 to 100',
    question: 'With those errors in mind, how good is the translation?',
    instructions:
      'First mark each error in the translation. A minor error is one of grammar, style or word choice that leaves the meaning clear; a major error changes or hides the meaning. Say if anything is left out. Then score the whole from 0 to 100.',
    range: { min: 0, max: 100 },
    level: 'interval',
    anchors: anchors(
      [0, 'Nonsense', 'Next to none of the meaning is there.'],
      [33, 'Poor', 'Some meaning is there, but much is lost or hard to follow.'],
      [66, 'Good', 'Most of the meaning is there, with a few slips.'],
      [100, 'Perfect', 'Both meaning and grammar are right.'],
    ),
  },
  mqm: {
    kind: 'mqm',
    label: 'MQM: errors by category',
    question: 'Mark each error, then go on.',
    instructions:
      'Mark each error in the translation, and give it a category. A major error changes or hides the meaning; a minor one leaves it clear; a neutral one is a matter of taste. Mark what is left out in the source. If the text is too garbled for single errors, mark it once as a non-translation.',
    level: 'interval',
    anchors: [],
    penalty: 'MQM penalty',
    categories: MQM_CATEGORIES,
  },
  fluency: {
    kind: 'points',
    label: 'Fluency, 1 to 5, without the source',
    question: 'How well is this text written?',
    instructions:
      'Read the text, and say how well it is written. Judge the language alone, and not whether what it says is true.',
    range: { min: 1, max: 5 },
    level: 'ordinal',
    anchors: anchors(
      [1, 'Garbled', 'It cannot be understood.'],
      [2, 'Broken', 'It takes effort to follow.'],
      [3, 'Stilted', 'It is clear, but no native writer would put it so.'],
      [4, 'Good', 'It reads well, but for a slip.'],
      [5, 'Flawless', 'It reads as a careful native writer’s.'],
    ),
    hidesSource: true,
  },
  'post-edit': {
    kind: 'edit',
    label: 'Post-editing',
    question: 'Correct the translation, then go on.',
    instructions:
      'Correct the translation so that it says what the source says, and reads well. Change no more than you must, and nothing if it is right.',
    level: 'interval',
    anchors: [],
    penalty: 'Edits per 100 words',
  },
  // The classes of Kreutzer et al. (2022), "Quality at a Glance".
  audit: {
    kind: 'choice',
    label: 'Corpus audit, six classes',
    question: 'What kind of pair is this?',
    instructions:
      'Read both texts, and choose what describes the pair best. A translation need not be perfect to be correct.',
    range: { min: 1, max: 6 },
    level: 'nominal',
    anchors: anchors(
      [1, 'Correct', 'A natural sentence and its translation.'],
      [2, 'Correct but short', 'Only a word or a short phrase.'],
      [3, 'Correct but boilerplate', 'Menus, notices and other stock text.'],
      [4, 'Wrong translation', 'The languages are right, but the meanings differ.'],
      [5, 'Wrong language', 'A side is in another language.'],
      [6, 'Not language', 'A side is code, numbers or noise.'],
    ),
  },
  choices: {
    kind: 'choice',
    label: 'Your own choices',
    question: '',
    instructions: 'Read the source, then its translation, and choose the answer that fits best.',
    level: 'nominal',
    anchors: [],
    isOwn: true,
  },
  points: {
    kind: 'points',
    label: 'Your own scale',
    question: '',
    instructions: 'Read the source, then its translation, and choose the point of the scale that fits best.',
    level: 'ordinal',
    anchors: [],
    isOwn: true,
  },
} satisfies Record<string, Scale>

export type ScaleName = keyof typeof DEFINITIONS

export const SCALES: Record<ScaleName, Scale> = DEFINITIONS

export const SCALE_NAMES = Object.keys(SCALES) as ScaleName[]

/** A scale, with what the owner has put in it. */
export interface ScaleChoice {
  scale: ScaleName
  question?: string
  /** Each is a label, or `LABEL: MEANING`. A scale's go from worst to best. */
  choices?: string[]
  categories?: string[]
}

export function scaleOf({ scale, question, choices, categories }: ScaleChoice): Scale {
  const own = choices?.map((choice, index) => {
    const [label = '', ...meaning] = choice.split(': ')
    return { score: index + 1, label, meaning: meaning.join(': ') }
  })
  return {
    ...SCALES[scale],
    ...(question && { question }),
    ...(categories && { categories }),
    ...(own && { anchors: own, range: { min: 1, max: own.length } }),
  }
}

export const isOnScale = (score: number, { range }: Scale): boolean =>
  !range || (score >= range.min && score <= range.max)

/** A damaged copy reads well, so only a question about meaning, with answers in an order, can catch it. */
export const takesChecks = ({ level, hidesSource }: Scale): boolean => level !== 'nominal' && !hidesSource
