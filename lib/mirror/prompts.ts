import { InputError } from '../base/errors.ts'
import { languageName } from '../base/languages.ts'
import { type Item, type ItemText, letteredOptions, type Side } from './item.ts'

/** What is scored: the item in either language, or in the native one with its translation before it. */
export type Condition = Side | 'twin'

/** Templates with `{question}` and `{options}` in them. */
export type Prompts = Record<Side, string>

const WORDS: Record<string, [question: string, answer: string]> = {
  ar: ['السؤال', 'الإجابة'],
  cs: ['Otázka', 'Odpověď'],
  de: ['Frage', 'Antwort'],
  en: ['Question', 'Answer'],
  es: ['Pregunta', 'Respuesta'],
  fr: ['Question', 'Réponse'],
  hu: ['Kérdés', 'Válasz'],
  it: ['Domanda', 'Risposta'],
  nl: ['Vraag', 'Antwoord'],
  pl: ['Pytanie', 'Odpowiedź'],
  pt: ['Pergunta', 'Resposta'],
  ru: ['Вопрос', 'Ответ'],
  tr: ['Soru', 'Cevap'],
  uk: ['Питання', 'Відповідь'],
  zh: ['问题', '答案'],
}

export function defaultPrompt(language: string, side: Side): string {
  const words = WORDS[new Intl.Locale(language).language]
  if (words) return `${words[0]}: {question}\n{options}\n${words[1]}:`
  throw new InputError(
    `There is no built-in prompt in ${languageName(language)}. Give one with --${side}-prompt, ` +
      'in the form "Question: {question}\\n{options}\\nAnswer:".',
  )
}

/** In rotation `turn`, the option at each place is the one that stood `turn` places later. */
function render(template: string, { passage, question, options }: ItemText, turn: number): string {
  const rotated = letteredOptions([...options.slice(turn), ...options.slice(0, turn)])
  const filled = template.replace(/\{question\}|\{options\}/g, (slot) =>
    slot === '{question}' ? question : rotated,
  )
  return passage ? `${passage}\n${filled}` : filled
}

/** An item's prompts, one for each rotation, or undefined if the translation that they need is missing. */
export function rotationPrompts(item: Item, condition: Condition, prompts: Prompts): string[] | undefined {
  const { native, pivot } = item
  const turns = [...native.options.keys()]
  if (condition === 'native') return turns.map((turn) => render(prompts.native, native, turn))
  if (!pivot) return undefined
  if (condition === 'pivot') return turns.map((turn) => render(prompts.pivot, pivot, turn))
  const withoutCue = prompts.pivot.replace(/(?<=\{options\})[^{]*$/, '')
  return turns.map((turn) => `${render(withoutCue, pivot, turn)}\n\n${render(prompts.native, native, turn)}`)
}
