import { expect, test } from 'vitest'
import { languageOfColumn, pairOfName } from './column-languages.ts'

test.each(
  Object.entries({
    fr: 'fr',
    fra: 'fr',
    French: 'fr',
    sentence_eng_Latn: 'en',
    'zho-CN': 'zh-CN',
    zho_Hans: 'zh',
    zho_Hant: 'zh-Hant',
    'ckb-Arab': 'ckb',
    tam_Taml: 'ta',
    arb_Arab: 'ar',
    arb_Latn: 'ar-Latn',
    taq_Tfng: 'taq-Tfng',
    'Pytanie [EN]': 'en',
    twi_Latn: 'tw',
    TW: 'tw',
    'Akuapem Twi': 'tw',
    'pt-BR': 'pt-BR',
    pt_br: 'pt-BR',
    zh_TW: 'zh-TW',
    'es-419': 'es-419',
    en_text: 'en',
    mt_output: undefined,
    doc_id: undefined,
    'Claude-3.5': undefined,
  }),
)('the column %s is in %s', (column, language) => {
  expect(languageOfColumn(column)).toBe(language)
})

test.each([
  ['en-cs', { from: 'en', to: 'cs' }],
  ['EN-FR', { from: 'en', to: 'fr' }],
  ['en_tw', { from: 'en', to: 'tw' }],
  ['en-id', { from: 'en', to: 'id' }],
  ['eng_Latn-twi_Latn', { from: 'en', to: 'tw' }],
  ['en-zh_CN', { from: 'en', to: 'zh-CN' }],
  ['pt-BR', undefined],
  ['zh_tw', undefined],
  ['en-us', undefined],
  ['en-doc', undefined],
])('%s is the pair %j', (name, pair) => {
  expect(pairOfName(name)).toEqual(pair)
})
