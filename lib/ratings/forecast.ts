import { formatCount } from '../base/format.ts'
import type { Forecast } from './create.ts'

function between([least, most]: [number, number], noun: string): string {
  const ends = [...new Set([least, most])].map(formatCount).join(' to ')
  return `${ends} ${noun}${most === 1 ? '' : 's'}`
}

export const describeForecast = ({ items, minutes }: Forecast): string =>
  `Each annotator gets ${between(items, 'item')}, about ${between(minutes, 'minute')}.`
