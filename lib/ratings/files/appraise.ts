import { counted, formatCount } from '../../base/format.ts'
import type { Table } from '../../input/read.ts'
import type { HumanScore } from '../scores.ts'
import { apartByPair, cellsOf, lineOf, type ScoreFile } from './score-file.ts'

/** Appraise writes no header. */
const COLUMNS = [
  'annotator',
  'system',
  'row',
  'type',
  'from',
  'to',
  'score',
  'document',
  'flag',
  'spans',
  'start',
  'end',
] as const

/** WMT names a document `test-en-news_…`, after its domain. */
const DOMAIN = /^test-[a-z]+-([a-z]+)_/

export const APPRAISE_WIDTH = COLUMNS.length

/** `table` is opened without a header. */
export async function isAppraise(table: Table): Promise<boolean> {
  for await (const { cell } of cellsOf(table)) return /^(TGT|BAD|REF|CHK)$/.test(cell(table.columns[3]!))
  return false
}

export async function readAppraise(table: Table): Promise<ScoreFile> {
  const latest = new Map<string, { score: HumanScore; end: number }>()
  const passedOver = new Map<string, number>()
  const passOver = (why: string): unknown => passedOver.set(why, (passedOver.get(why) ?? 0) + 1)
  for await (const { cell, fault } of cellsOf(table)) {
    const at = (name: (typeof COLUMNS)[number]): string => cell(table.columns[COLUMNS.indexOf(name)]!)
    const numberAt = (name: 'score' | 'end'): number => {
      if (at(name) !== '' && Number.isFinite(Number(at(name)))) return Number(at(name))
      throw fault(`the ${name === 'end' ? 'end time' : name} "${at(name)}" is not a number.`)
    }
    const [annotator, system, item, document] = [at('annotator'), at('system'), at('row'), at('document')]
    if (!annotator || !system || !item) throw fault('the annotator, the system or the row is empty.')
    if (at('type') !== 'TGT') passOver('not of type TGT')
    else if (/-tutorial\d*$/.test(system)) passOver('of tutorials')
    else if (/#(dup|incomplete)/.test(document)) passOver('of documents marked #dup or #incomplete')
    else {
      const pair = `${at('from')}-${at('to')}`
      const stratum = DOMAIN.exec(document)?.[1]
      const score = {
        item,
        line: lineOf(item),
        system,
        document,
        stratum,
        pair,
        annotator,
        score: numberAt('score'),
      }
      const [key, end] = [[pair, item, system, annotator].join('\0'), numberAt('end')]
      const earlier = latest.get(key)
      if (earlier) passOver('replaced by a later answer')
      if (!earlier || end >= earlier.end) latest.set(key, { score, end })
    }
  }
  const reasons = Array.from(passedOver, ([why, count]) => `${formatCount(count)} ${why}`).join(', ')
  return {
    scores: apartByPair(Array.from(latest.values(), ({ score }) => score)),
    unscored: 0,
    scale: { scale: 'esa' },
    notes: [
      `Read in Appraise’s layout: ${counted(latest.size, 'row')} count.${reasons && ` Passed over: ${reasons}.`}`,
    ],
  }
}
