import { UDHR_ATTRIBUTION, udhrArticles } from '../base/udhr.ts'
import type { TaskContext } from '../workspace/task.ts'
import { buildFromDocuments } from './build.ts'
import { glossOptions } from './options.ts'

/** Model-written from the declaration's own wording, and not checked by a speaker. */
const DICTIONARY = {
  country: ['ɔman'],
  discrimination: ['nyiyimu'],
  education: ['nwomasua', 'adesua'],
  family: ['abusua', 'fidua'],
  food: ['aduane'],
  government: ['aban'],
  language: ['kasa'],
  law: ['mmara'],
  liberty: ['ahofadie'],
  marriage: ['awareɛ', 'awadeɛ'],
  men: ['mmarima'],
  parents: ['awofoɔ'],
  pay: ['akatua'],
  peace: ['asomdwoeɛ'],
  person: ['onipa'],
  property: ['agyapadeɛ'],
  religion: ['asɔre', 'nyamesom'],
  right: ['asɛdeɛ'],
  state: ['ɔman'],
  women: ['mmaa'],
  work: ['adwuma'],
}

/** The declaration's 30 articles in English and Asante Twi, built offline. */
export function buildGlossDemo(context: TaskContext): Promise<unknown> {
  const twi = udhrArticles('tw')
  const documents = udhrArticles('en').map((paragraphs, index) => ({
    id: `article-${index + 1}`,
    english: paragraphs.join('\n'),
    twi: twi[index]!.join('\n'),
  }))
  const options = glossOptions.parse({
    files: ['demo-gloss'],
    title: 'Demo: the Universal Declaration in English and Twi, with terms',
    attribution: `${UDHR_ATTRIBUTION}. The small dictionary is model-written.`,
    tokenizer: 'words',
    // Thirty articles, freely translated, are little to learn from.
    threshold: 0.85,
    validation: 0.1,
    test: 0.1,
  })
  const input = { documents, skipped: [], notes: [], files: [] }
  const description =
    'A demo from the Universal Declaration of Human Rights: English–Twi pairs with key noun phrases translated in place.'
  return buildFromDocuments(input, new Map(Object.entries(DICTIONARY)), { ...options, description }, context)
}
