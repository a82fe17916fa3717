import { expect, test } from 'vitest'
import { inFormWords } from './form-words.ts'

test.each([
  ['import', 'Replace it with --overwrite.', 'Replace it with “Overwrite”.'],
  ['import', 'If it is data, use --header-row 0.', 'If it is data, use “Header row” set to 0.'],
  ['import', '--license: say which', '“Licence”: say which'],
  ['build chains', '--no-balance keeps every chain', '“Balance” turned off keeps every chain'],
  ['build chains', 'Give `--total N` or --total asks', 'Give “Total” or “Total” asks'],
  ['mirror score', 'Run `hexapla mirror translate my-study` first.', 'Run “Translate” first.'],
  ['', 'Run `hexapla import a.csv --header-row 2`.', 'Run “Import” with “Header row” set to 2.'],
  ['', 'hexapla verify lists them', '“Verify a dataset” lists them'],
])('from %s, "%s" is put in the form’s words', (command, message, expected) => {
  expect(inFormWords(message, command)).toBe(expected)
})

test.each([
  'Start the server with --allow DIR, as in `hexapla serve --allow data`.',
  'Name it so with --alias (llama.cpp).',
  'The file a--name.csv has --names.',
  '| --- | ---: |',
])('"%s" names no field, and stays', (message) => {
  expect(inFormWords(message, 'import')).toBe(message)
})
