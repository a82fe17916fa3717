import type { MouseEvent } from 'react'

/** What the digit keys type on Latin, Arabic and Persian keyboards. */
const DIGITS = ['0123456789', '٠١٢٣٤٥٦٧٨٩', '۰۱۲۳۴۵۶۷۸۹']

/** For `useKeys`: a letter in either case, or a digit in any script. A held key would answer items unread. */
export function onKey(key: string, action: () => void): Record<string, (event: KeyboardEvent) => void> {
  const spellings = /^\d$/.test(key) ? DIGITS.map((digits) => digits[Number(key)]) : [key, key.toLowerCase()]
  const once = (event: KeyboardEvent): void => {
    if (!event.repeat) action()
  }
  return Object.fromEntries(spellings.map((spelling) => [spelling, once]))
}

/** For `onClick`. The second half of a double click would answer the next item unread. */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail, nativeEvent }) => {
    if (detail < 2 || (nativeEvent as PointerEvent).pointerType !== 'mouse') action()
  }
}
