import { seededDraw } from '../../base/random.ts'

/** Sentences of two made-up languages, each word of one having its word in the other. */
export function madeUpPairs(count: number, seed = 1) {
  const draw = seededDraw(seed)
  const wordOf = (consonants: string, vowels: string) =>
    Array.from(
      { length: 2 + draw(2) },
      () => consonants[draw(consonants.length)]! + vowels[draw(vowels.length)],
    ).join('')
  const words = Array.from({ length: 150 }, () => [wordOf('tsrlcg', 'eiu'), wordOf('kmnbwd', 'aoɔɛ')])
  return Array.from({ length: count }, (_, row) => {
    const chosen = Array.from({ length: 9 + draw(8) }, () => words[draw(words.length)]!)
    const [en, tw] = [0, 1].map((side) => `${chosen.map((word) => word[side]).join(' ')}.`)
    return { id: `r${row}`, en: en!, tw: tw! }
  })
}

/** Each fault is in a row of its own. */
export function faultyPairs() {
  const rows = madeUpPairs(400)
  const sound = structuredClone(rows)
  rows[10]!.tw = sound[300]!.tw.replace(/\w/, 'k') + ' ka.'
  for (let row = 50; row < 55; row++) rows[row]!.tw = sound[row + 1]!.tw
  rows[55]!.tw = madeUpPairs(401)[400]!.tw
  rows[70]!.tw = sound[70]!.tw.split(' ').slice(0, 3).join(' ')
  rows[80]!.tw = sound[80]!.en
  rows[90]!.tw = ' '
  rows[100]!.tw = 'Quelques jeux vifs chez leurs petits fils, puis il pleut sur cette ville.'
  Object.assign(rows[110]!, { en: `${sound[110]!.en} 1991`, tw: `${sound[110]!.tw} 1919` })
  rows[120]!.tw = `ε${sound[120]!.tw}`
  Object.assign(rows[130]!, { en: sound[0]!.en, tw: sound[0]!.tw })
  Object.assign(rows[140]!, { en: sound[1]!.en.toUpperCase(), tw: sound[1]!.tw.replace('.', '!') })
  Object.assign(rows[150]!, { en: 'Bank of Ghana', tw: 'Bank of Ghana' })
  rows[160]!.tw = '#NAME?'
  return rows
}
