// JSON as people's programs write it: with Python's NaN and Infinity, and with integers too long for a number.
import { Tokenizer, TokenParser } from '@streamparser/json'

/** A string, which may not have ended yet, or a word for a number that JSON lacks, or a long integer. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*(")?|NaN|-?Infinity|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g

/** A missing or endless number becomes null, and an integer that would be rounded becomes text. */
function mended(token: string): string {
  if (token.startsWith('"') || Number.isSafeInteger(Number(token))) return token
  return /\d/.test(token) ? `"${token}"` : 'null'
}

export function parseJson(text: string): unknown {
  if (!/[:,[]\s*-?(NaN|Infinity|\d{16})/.test(text)) return JSON.parse(text)
  return JSON.parse(text.replace(TOKEN, mended))
}

/** Gives a function that mends the next piece of JSON, and holds back what may be half of a token. */
function mender(): (piece?: string) => string {
  let [inString, held] = [false, '']
  return (piece) => {
    const opening = inString ? '"' : ''
    const text = opening + held + (piece ?? '')
    let end = text.length
    inString = false
    for (const { 0: token, 1: closing, index } of text.matchAll(TOKEN))
      if (token.startsWith('"') && !closing && index + token.length >= text.length - 1)
        [inString, end] = [true, index + token.length]
    if (!inString && piece !== undefined)
      while (end > text.length - 1000 && /[\w.+-]/.test(text[end - 1] ?? '')) end--
    held = text.slice(end)
    return text.slice(0, end).replace(TOKEN, mended).slice(opening.length)
  }
}

/** Gives a function that takes the next piece of JSON, or nothing at the end, and returns the values completed. */
export function incrementalParser(path: '$' | '$.*'): (piece?: string) => unknown[] {
  const values: unknown[] = []
  const mend = mender()
  const tokenizer = new Tokenizer()
  const parser = new TokenParser({ paths: [path], keepStack: false, separator: '' })
  tokenizer.onToken = (token) => parser.write(token)
  parser.onValue = ({ value }) => values.push(value)
  return (piece) => {
    tokenizer.write(mend(piece))
    if (piece === undefined) for (const stage of [tokenizer, parser]) stage.end()
    return values.splice(0)
  }
}
