import { IS_SPACE, WHITE_SPACE } from '../base/white-space.ts'

/** sacreBLEU's tokenizers, by its names. */
export interface Tokenizer {
  name: '13a' | 'zh' | 'char'
  tokenize(text: string): string[]
}

const WORD = new RegExp(`[^${WHITE_SPACE.source.slice(1)}+`, 'g')
const CHARACTER = new RegExp(`[^${WHITE_SPACE.source.slice(1)}`, 'gu')

/** Python's `str.split()`. */
export const splitOnSpace = (text: string): string[] => text.match(WORD) ?? []

const isSpaceAt = (text: string, index: number): boolean => IS_SPACE[text.charCodeAt(index)] === 1

function trimEnd(text: string): string {
  let end = text.length
  while (end > 0 && isSpaceAt(text, end - 1)) end--
  return text.slice(0, end)
}

/** The rules of WMT's mteval-v13a: signs stand alone, but for a point or comma within a number. */
function splitSigns(text: string): string[] {
  return splitOnSpace(
    text
      .replace(/[{-~[-`!-&(-+:-@/]/g, ' $& ')
      .replace(/([^0-9])([.,])/g, '$1 $2 ')
      .replace(/([.,])([^0-9])/g, ' $1 $2')
      .replace(/([0-9])-/g, '$1 - '),
  )
}

const MTEVAL: Tokenizer = {
  name: '13a',
  tokenize(text) {
    let line = trimEnd(text).replaceAll('<skipped>', '').replaceAll('-\n', '')
    if (line.includes('&')) {
      line = line
        .replaceAll('&quot;', '"')
        .replaceAll('&amp;', '&')
        .replaceAll('&lt;', '<')
        .replaceAll('&gt;', '>')
    }
    return splitSigns(` ${line} `)
  },
}

/** What sacreBLEU takes for Chinese. It means U+20000 to U+2A6D6 by the first range, but matches this. */
const CHINESE_CHARACTER =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g

const CHINESE: Tokenizer = {
  name: 'zh',
  tokenize(text) {
    const line = trimEnd(text.slice(Math.max(0, text.search(CHARACTER))))
    return splitSigns(line.replace(CHINESE_CHARACTER, ' $& '))
  },
}

const CHARACTERS: Tokenizer = { name: 'char', tokenize: (text) => text.match(CHARACTER) ?? [] }

const BY_LANGUAGE: [codes: RegExp, tokenizer: Tokenizer][] = [
  [/^(zh|zho|chi|cmn|yue|lzh|wuu)(?![a-z])/i, CHINESE],
  // sacreBLEU needs MeCab and a dictionary for these.
  [/^(ja|jpn|ko|kor)(?![a-z])/i, CHARACTERS],
]

export function tokenizerFor(language: string): Tokenizer {
  return BY_LANGUAGE.find(([codes]) => codes.test(language))?.[1] ?? MTEVAL
}

/** The language of a text that is mostly in a script which 13a does not suit. */
export function languageByScript(text: string): string | undefined {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  const [han, kana, hangul] = [
    count(/\p{sc=Han}/gu),
    count(/[\p{sc=Hira}\p{sc=Kana}]/gu),
    count(/\p{sc=Hang}/gu),
  ]
  // One of these characters says about as much as three letters.
  if (4 * (han + kana + hangul) <= count(/\p{L}/gu)) return undefined
  return hangul > han + kana ? 'ko' : 5 * kana > han ? 'ja' : 'zh'
}
