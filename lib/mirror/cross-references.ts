import { LETTERS } from './item.ts'

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []
const anyOf = (stems: string): RegExp => new RegExp(`^(${stems.trim().split(/\s+/).join('|')})$`, 'iu')

const QUANTIFIER = anyOf('wszystk.* żad(en|n.*) każd.* oba obie obydw.* all none both neither either any')
/** Words that point at the list of options wherever they stand. */
const POINTER = anyOf('powyż.* poniż.* wymienion.* wyżej above foregoing aforementioned')
const OPTION_WORD = anyOf('odpowied.* opcj.* wariant.* answers? options? choices?')
const FILLER = anyOf(`
  i oraz lub albo ani z ze spośród w są jest nie tylko zarówno jak to te tych ww podan.* pozostał.* poprzedni.*
  prawidłow.* poprawn.* prawdziw.* fałszyw.* błędn.* stwierdze.* twierdze.*
  and or nor of the are is not only as well these those them other others listed mentioned given below previous
  correct true false right wrong incorrect statements?`)

/** The places of the options that an option names, if it says nothing else: "A and C", "odpowiedzi a i b". */
function indicesNamed(option: string): number[] {
  const words = wordsOf(option)
  const isLetter = (word: string): boolean => LETTERS.includes(word.toUpperCase())
  const others = words.filter((word) => !isLetter(word))
  // "a + b" and "a, b" are algebra, or name statements in the question.
  if (/[+*/=<>^·−-]/.test(option) || (others.length === 0 && option !== option.toUpperCase())) return []
  if (!others.every((word) => [QUANTIFIER, OPTION_WORD, FILLER].some((kind) => kind.test(word)))) return []
  const letters = words.filter(isLetter)
  const enough = others.some((word) => OPTION_WORD.test(word)) ? 1 : 2
  return letters.length >= enough ? letters.map((letter) => LETTERS.indexOf(letter.toUpperCase())) : []
}

function namesThemAll(option: string): boolean {
  const words = wordsOf(option)
  const first = words.findIndex((word) => QUANTIFIER.test(word))
  if (first < 0) return false
  const rest = words.slice(first + 1)
  const pointer = rest.findIndex((word) => POINTER.test(word))
  const isGlue = (word: string): boolean => FILLER.test(word) || OPTION_WORD.test(word)
  // "All above 3.5 tonnes" points at nothing.
  if (pointer >= 0) return rest.slice(0, pointer).every(isGlue) && !/^\d/.test(rest[pointer + 1] ?? '')
  return rest.length > 0 && [...words.slice(0, first), ...rest].every(isGlue)
}

/** Whether an option refers to other options, in Polish or English. Rotation would change what it means. */
export function hasCrossReference(options: readonly string[]): boolean {
  const named = options.map(indicesNamed)
  // Vitamins A and C are no reference: they name a missing option, the option itself, or another such list.
  const isPlainOption = (index: number): boolean => named[index]?.length === 0
  return (
    options.some(namesThemAll) || named.some((indices) => indices.length > 0 && indices.every(isPlainOption))
  )
}
