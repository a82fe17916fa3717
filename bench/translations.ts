import { stringify } from 'csv-stringify/sync'
import { udhrArticles } from '../lib/base/udhr.ts'

/** A CSV file of English and Twi: the declaration's paragraphs over and over, numbered so that no two are alike. */
export function translationsCsv(rows: number): Buffer {
  const [english, twi] = [udhrArticles('en').flat(), udhrArticles('tw').flat()]
  const records = Array.from({ length: rows }, (_, row) => ({
    source: `${english[row % english.length]} (${row})`,
    translation: `${twi[row % twi.length]} (${row})`,
  }))
  return Buffer.from(stringify(records, { header: true }))
}
