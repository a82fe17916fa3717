type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>

/** What the key in that place types on a US keyboard, where this layout has put something else there. */
function byPlace({ key, code, shiftKey }: Press): string | undefined {
  // A Latin letter is meant as it is typed, wherever the layout has it. A named key, such as End, has no place.
  if (/^[a-z\d]+$/i.test(key)) return undefined
  if (/^Key[A-Z]$/.test(code)) return /^[ -~]$/.test(key) ? undefined : code.slice(3)
  if (shiftKey) return undefined
  return code === 'Slash' ? '/' : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
}

/** The shortcuts that a press can stand for, in lower case, the likelier first. */
export function shortcutsOf(press: Press): string[] {
  // The event that a browser sends on filling in a form has no key.
  if (!press.key) return []
  return [press.key, byPlace(press) ?? []].flat().map((name) => name.toLowerCase())
}
