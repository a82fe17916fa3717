import { expect, test } from 'vitest'
import { buildFrom, randomCorpus, writeCorpus } from './testing/corpus.ts'

const { ids, en, fr } = randomCorpus(60)
const options = { balance: false, corpusName: 'News' }

test.each(['eng', 'eng_Latn', 'English'])('the English may be in a file that ends in .%s', async (ending) => {
  const { rows } = await buildFrom(writeCorpus({ ids, [ending]: en, fr }), options)
  expect(rows).toEqual((await buildFrom(writeCorpus({ ids, en, fr }), options)).rows)
})

test.each(['docs', 'ids'])(
  'WMT’s lines of a domain and a document name both, in a .%s file',
  async (ending) => {
    const lines = en.map((_, line) => `${line < 200 ? 'news' : 'social'}\tdoc-${Math.floor(line / 5)}`)
    const { index } = await buildFrom(writeCorpus({ [ending]: lines, en, fr }), options)
    expect(index.find(({ documents }) => documents.includes('doc-0')).domain).toBe('news')
    expect(new Set(index.map(({ domain }) => domain))).toEqual(new Set(['news', 'social']))
  },
)
