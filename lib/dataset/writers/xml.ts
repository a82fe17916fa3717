// eslint-disable-next-line no-control-regex -- these are the characters that XML 1.0 forbids
const FORBIDDEN = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

type Attributes = Record<string, string | undefined>

export function xmlDamage(text: string): string | undefined {
  return text.search(FORBIDDEN) < 0 ? undefined : 'lose its control characters, which XML cannot hold'
}

/** A parser would turn a bare carriage return into a line feed, and an attribute's line breaks into spaces. */
function escaped(text: string, special: RegExp): string {
  return text.replace(FORBIDDEN, '').replace(special, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`)
}

export function startTag(name: string, attributes: Attributes = {}): string {
  let tag = `<${name}`
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) tag += ` ${key}="${escaped(value, /[&<>"\t\r\n]/g)}"`
  return `${tag}>`
}

/** An element around markup. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  return `${startTag(name, attributes)}${children.join('')}</${name}>`
}

/** An element around text. */
export function textElement(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escaped(text, /[&<>\r]/g))
}
