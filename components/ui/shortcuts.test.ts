import { expect, test } from 'vitest'
import { shortcutsOf } from './shortcuts.ts'

test.each([
  ['Caps Lock', 'N', 'KeyN', false, ['n']],
  ['Russian', 'т', 'KeyN', false, ['т', 'n']],
  ['Russian with Caps Lock', 'Ч', 'KeyX', false, ['ч', 'x']],
  ['Russian', '.', 'Slash', false, ['.', '/']],
  ['Arabic', '٤', 'Digit4', false, ['٤', '4']],
  ['French', 'é', 'Digit2', false, ['é', '2']],
  ['French', 'a', 'KeyQ', false, ['a']],
  ['French', ',', 'KeyM', false, [',']],
  ['US', '!', 'Digit1', true, ['!']],
  ['Num Lock off', 'End', 'Numpad1', false, ['end']],
])('%s: %s on %s', (_, key, code, shiftKey, shortcuts) => {
  expect(shortcutsOf({ key, code, shiftKey })).toEqual(shortcuts)
})
