import { expect, test } from 'vitest'
import { pairLines } from './packing.ts'

test.each([
  [
    '# Story\n\nKofi went to the market.\n\nHe came back.\n\n## Two\nThe end.',
    '# Asɛm\n\nKofi kɔɔ dwam. Ɔsan baeɛ.\n\n## Mmienu\nAwieeɛ.',
    'line 5 of the English, “He came back.”',
  ],
  [
    'A story.\n* Text: Ama\n* Language: en',
    'Asɛm bi.\n* Text: Ama\n* Translation: Kofi\n* Language: tw',
    'line 3 of the translation, “* Translation: Kofi”',
  ],
  ['# One\nText in 2020.', 'Nsɛm wɔ 2020.', 'line 1 of the English'],
  [
    'Text in 2020.',
    `Nsɛm wɔ 2020.\n${'asɛm '.repeat(50)}`,
    `line 2 of the translation, “${'asɛm '.repeat(7)}asɛm…”`,
  ],
])('says where %j and its translation diverge', (english, twi, place) => {
  expect(pairLines(english, twi)).toContain(place)
})
