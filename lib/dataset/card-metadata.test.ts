import { expect, test } from 'vitest'
import { languageMetadata, licenseMetadata } from './card-metadata.ts'

test.each([
  ['unspecified', 'unknown', undefined],
  ['', 'unknown', undefined],
  ['CC BY-SA 4.0', 'cc-by-sa-4.0', undefined],
  ['Apache License, Version 2.0', 'apache-2.0', undefined],
  ['The Unlicense', 'other', 'the-unlicense'],
  ['cc-by-4.0, mit', ['cc-by-4.0', 'mit'], undefined],
  ['cc-by-4.0, unspecified', ['cc-by-4.0', 'unknown'], undefined],
  ['UN disclaimer', 'other', 'un-disclaimer'],
  ['MIT; Données (usage privé)', ['mit', 'other'], 'donnees-usage-prive'],
])('the licence %j is one that the Hub takes', (given, license, license_name) => {
  expect(licenseMetadata(given)).toEqual({ license, license_name })
})

test('scripts and regions go under language_bcp47', () => {
  expect(languageMetadata(['pt-BR', 'pt', 'en-Latn', 'twi_Latn', 'gaa', 'und', 'qaa', 'xx'])).toEqual({
    language: ['pt', 'en', 'twi', 'gaa'],
    language_bcp47: ['pt-BR', 'en-Latn', 'twi-Latn'],
  })
  expect(languageMetadata(['und'])).toEqual({})
})
