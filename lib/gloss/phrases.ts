import type { TaggedWord } from '../align/tagger.ts'
import { isWholeWords, type Span } from '../base/words.ts'
import { STOPWORDS } from './stopwords.ts'

/**
 * What a word can do in a noun phrase, as one letter so that a pattern can read a sentence: Noun, Proper name,
 * Adjective, participle (V), other verb (W), number (#), the possessive's S, Determiner, preposition (I),
 * Conjunction, comma, or nothing (.).
 */
type Role = 'N' | 'P' | 'A' | 'V' | 'W' | '#' | 'S' | 'D' | 'I' | 'C' | ',' | '.'

const ROLES: Partial<Record<TaggedWord['tag'], Role>> = {
  NOUN: 'N',
  PROPN: 'P',
  ADJ: 'A',
  NUM: '#',
  ADP: 'I',
  CCONJ: 'C',
}

const MODIFIER = '(?:A(?:[C,](?=A))?|(?<=[DAS#])V|(?<![NP])#)'
const SIMPLE_PHRASE = `${MODIFIER}{0,5}(?:[NP]|(?<=P)[A#](?=P)|(?<=P)A(?=N)){0,8}[NP]`
const NOUN_PHRASE = new RegExp(`(?:${SIMPLE_PHRASE}S){0,2}${SIMPLE_PHRASE}`, 'g')

/** Where the tagger saw an adjective or a verb, but only a noun can stand: "the military", "its cries of". */
const HIDDEN_NOUN = /(?<=[DS]A?)[AVW](?![NPAV#]|[C,]A)|(?<=[DS]N)A(?![NPAVI])|(?<=IA?)V(?=[C,.]|$)/g

const DETERMINER = /^(a|an|the|my|your|his|its|our|their)$/
/** These make a date of the word after them: "last Friday" is no term. */
const DEICTIC = /^(last|next)$/
const ADVERBIAL = /^(today|yesterday|tomorrow|tonight|anytime|i'm|such)$/

interface Unit extends Span {
  role: Role
  normal: string
}

function roleOf({ tag, text, normal, start }: TaggedWord, previous: Unit | undefined): Role {
  if (normal === "'s" && tag === 'PART') return 'S'
  if (normal === "'" && previous?.end === start && previous.normal.endsWith('s')) return 'S'
  if (normal === ',') return ','
  if (!/[a-z\d]/.test(normal) || ADVERBIAL.test(normal)) return '.'
  if (DETERMINER.test(normal)) return 'D'
  if (tag !== 'VERB') return ROLES[tag] ?? '.'
  if (previous && previous.role !== '.' && /^[A-Z]/.test(text)) return 'P'
  return /(ed|ing|en)$/.test(normal) ? 'V' : 'W'
}

/** Gives each word its role, and joins the parts of a hyphenated compound, which acts as one word. */
function unitsOf(words: readonly TaggedWord[]): Unit[] {
  const units: Unit[] = []
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!
    const [last, next] = [units.at(-1), words[index + 1]]
    if (word.text === '-' && last?.end === word.start && next?.start === word.end) {
      last.end = next.end
      last.normal += `-${next.normal}`
      last.role = last.role === 'P' || next.tag === 'NOUN' || next.tag === 'PROPN' ? 'N' : 'A'
      index++
    } else {
      units.push({ start: word.start, end: word.end, normal: word.normal, role: roleOf(word, last) })
    }
  }
  return units
}

function isDate(units: readonly Unit[]): boolean {
  return (
    units.length === 2 && DEICTIC.test(units[0]!.normal) && /(day|week|month|year)$/.test(units[1]!.normal)
  )
}

/** The noun phrases of a tagged line, without stopwords at their edges. They never overlap. */
export function nounPhrases(line: string, words: readonly TaggedWord[]): Span[] {
  const units = unitsOf(words)
  const roles = units.map((unit) => unit.role).join('')
  return [...roles.replace(HIDDEN_NOUN, 'N').matchAll(NOUN_PHRASE)].flatMap((match) => {
    const phrase = units.slice(match.index, match.index + match[0].length)
    const content = phrase.filter((unit) => unit.role !== 'S' && !STOPWORDS.has(unit.normal))
    if (content.length === 0 || isDate(phrase)) return []
    const span = { start: content[0]!.start, end: content.at(-1)!.end }
    return isWholeWords(line, span) ? [span] : []
  })
}
