/** Why a line may not be the translation of the English beside it. */
export type Misalignment = 'blank' | 'length' | 'numbers'

/** A length is doubted when it is this many times off the usual, and off by this many English characters. */
const LENGTH_FACTOR = 2.2
const LENGTH_SLACK = 40

/** The zeros of the Arabic, Persian and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0xff10]
const OTHER_DIGIT = /[٠-٩۰-۹０-９]/g
const ANY_DIGIT = /[\d٠-٩۰-۹０-９]/
const NUMBER = /\d+(?:[.,،٫٬ \u00A0\u202F]\d+)*/g
/** Corpora often keep a paragraph's number in some languages only. */
const PARAGRAPH_NUMBER = /^\s*\d{1,4} ?[.\-–](?!\d)/

/** Each number, as its digits whole and then in its parts, since "2.5 million" may be "250万". */
function numbersIn(text: string): string[][] {
  const western = text.replace(PARAGRAPH_NUMBER, '').replace(OTHER_DIGIT, (digit) => {
    const code = digit.charCodeAt(0)
    return String(code - ZEROS.findLast((zero) => zero <= code)!)
  })
  return (western.match(NUMBER) ?? []).map((number) => [number.replace(/\D/g, ''), ...number.split(/\D/)])
}

const significant = (digits: string): string => digits.replace(/^0+/, '').replace(/(?<!0)0+$/, '')

/** A number may also be an hour, which is 4 p.m. in one language and 16 h in another. */
function readingsOf(digits: string): string[] {
  const hours = +digits < 24 ? [String((+digits + 12) % 24)] : []
  return [digits, ...hours].map(significant)
}

function unmatched(numbers: string[][], others: string[][]): string[] {
  const present = new Set(['', ...others.flat().flatMap(readingsOf)])
  const isPresent = (digits: string): boolean => present.has(significant(digits))
  return numbers.flatMap(([whole = '', ...parts]) =>
    isPresent(whole) || parts.every(isPresent) ? [] : significant(whole),
  )
}

/** Small numbers are often spelled out on one side only, so one of them missing is no cause for doubt. */
export function numbersDiffer(sourceText: string, targetText: string): boolean {
  if (!ANY_DIGIT.test(sourceText) && !ANY_DIGIT.test(targetText)) return false
  const [source, target] = [numbersIn(sourceText), numbersIn(targetText)]
  const [lost, added] = [unmatched(source, target), unmatched(target, source)]
  return (lost.length > 0 && added.length > 0) || [...lost, ...added].some((digits) => digits.length > 2)
}

/** The median, so that the misaligned lines do not move it. */
export function usualRatio(source: readonly string[], target: readonly string[]): number {
  const ratios = source.flatMap((line, index) =>
    line && target[index] ? target[index].length / line.length : [],
  )
  return ratios.sort((one, other) => one - other)[ratios.length >> 1] ?? 1
}

export function lengthsDiffer(source: string, target: string, ratio: number): boolean {
  const lengths = [source.length, target.length / ratio]
  const [shorter, longer] = [Math.min(...lengths), Math.max(...lengths)]
  return longer > LENGTH_FACTOR * shorter && longer - shorter > LENGTH_SLACK
}

/** For each translation, and each of its lines, a reason to doubt that it matches the source's line. */
export function findDoubts(
  source: readonly string[],
  targets: readonly (readonly string[])[],
): (Misalignment | undefined)[][] {
  return targets.map((target) => {
    const ratio = usualRatio(source, target)
    return target.map((line, index) => {
      const original = source[index]!
      if (line.trim() === '') return 'blank'
      if (original.trim() === '') return undefined
      if (lengthsDiffer(original, line, ratio)) return 'length'
      return numbersDiffer(original, line) ? 'numbers' : undefined
    })
  })
}
