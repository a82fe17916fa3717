import { expect, test } from 'vitest'
import { jsonLines, writeFiles } from '../../testing/files.ts'
import { pairItems } from './pair.ts'
import { type ReadOptions, readItems } from './read.ts'

function read(content: string | object[], options: Partial<ReadOptions> = {}) {
  const files = typeof content === 'string' ? { 'items.csv': content } : { 'items.jsonl': jsonLines(content) }
  return readItems(writeFiles(files as Record<string, string>)[0]!, { part: 'pl', ...options })
}

const question = 'Ile to 2 + 2?'
const options = ['trzy', 'pięć', 'cztery', 'sześć']
const columns = (names: string[]) => Object.fromEntries(names.map((name, index) => [name, options[index]]))
const inline = `${question}\nA. trzy\nB. pięć\nC. cztery\nD. sześć`
const belebele = (question_number: number, more = {}) => ({
  link: 'a-page',
  question_number,
  flores_passage: 'Tekst.',
  question,
  ...columns(['mc_answer1', 'mc_answer2', 'mc_answer3', 'mc_answer4']),
  correct_answer_num: '3',
  ...more,
})

test.each(
  Object.entries({
    LLMzSzŁ: [
      { question, answers: options, correct_answer_index: 2, year: 2020, type: 'Matura', name: 'Fizyka' },
    ],
    PES: [{ question: inline, answer: 'C' }],
    'PES, revised': [{ question: 'stare', question_final: inline, label: 'c' }],
    EXAMS: [
      {
        id: 'x',
        question: { stem: question, choices: options.map((text, index) => ({ text, label: 'ABCD'[index] })) },
        answerKey: 'C',
      },
    ],
    Belebele: [belebele(1)],
    MMLU: [{ question, choices: options, answer: 2 }],
    'Global-MMLU': [
      {
        sample_id: 'a/1',
        question,
        ...columns(['option_a', 'option_b', 'option_c', 'option_d']),
        answer: 'C',
      },
    ],
    'a spreadsheet with a title': `Test 1\r\n\r\nPytanie;A;B;C;D;E;Poprawna odpowiedź\r\n${question};${options.join(';')};; c) \r\n;;;;;;\r\n`,
    'a list as pandas saves it': `question,choices,answer\n${question},"['trzy' 'pięć' 'cztery' 'sześć']",2\n`,
    'the answer in words': `Question,Option 1,Option 2,Option 3,Option 4,Answer\n${question},${options.join()},cztery\n`,
  }),
)('%s is read', async (_, content) => {
  expect((await read(content)).items).toMatchObject([{ answer: 2, text: { question, options } }])
})

const numbered = (...answers: number[]) =>
  `question,a,b,c,answer\n${answers.map((answer, row) => `Q${row},x,y,z,${answer}\n`).join('')}`
const answersOf = async (...given: Parameters<typeof read>) =>
  (await read(...given)).items.map(({ answer }) => answer)

test('numbered answers are counted as the file shows, and else the user is asked', async () => {
  expect(await answersOf(numbered(0, 2))).toEqual([0, 2])
  expect(await answersOf(numbered(1, 3))).toEqual([0, 2])
  await expect(read(numbered(1, 2))).rejects.toThrow('whether the answers count from 0 or from 1')
  await expect(read(numbered(0, 3, 3, 3))).rejects.toThrow('whether the answers count from 0 or from 1')
  expect(await answersOf(numbered(1, 2), { answers: 'from-1' })).toEqual([0, 1])
})

test.each([
  [{ question, options: [...'abcdefg'], answer: 'A' }, '2 to 6 options, not 7'],
  [{ question, options: ['a', '', 'c'], answer: 'A' }, 'option B is empty'],
  [{ question, options, answer: 'E' }, 'the answer "E" is not a letter from A to D'],
  [{ question, options }, 'no right answer'],
  [{ question: 'x'.repeat(100_001), options, answer: 'A' }, 'longer than 100,000 characters'],
])('bad row %# is named, or left out and counted', async (bad, message) => {
  const rows = [{ question: 'Dobre?', options, answer: 'A' }, bad]
  await expect(read(rows)).rejects.toThrow(new RegExp(`line 2: .*${message}`))
  expect(await read(rows, { skipInvalid: true })).toMatchObject({
    items: [{ answer: 0 }],
    leftOut: { invalid: 1 },
  })
})

test('an item without an id is named by its text, so the order of the file does not matter', async () => {
  const rows = ['Jeden?', 'Dwa?', 'Jeden?'].map((question) => ({ question, options, answer: 'A' }))
  const [all, second] = [await read(rows), await read(rows.slice(1, 2))]
  expect(all.leftOut).toEqual({ repeated: 1 })
  expect(all.items[1]!.id).toBe(second.items[0]!.id)
  await expect(read(rows.map((row) => ({ ...row, id: 1 })))).rejects.toThrow('another item has the id 1')
})

test('a repeated item with another right answer is not passed over', async () => {
  await expect(read(['A', 'B'].map((answer) => ({ question, options, answer })))).rejects.toThrow(
    'another right answer',
  )
})

test('a filter takes any value of one column, and all of the columns', async () => {
  const rows = [2019, 2020, 2021].flatMap((year) =>
    ['Matura', 'Zawodowe'].map((type) => ({
      id: `${type}${year}`,
      question,
      options,
      answer: 'A',
      year,
      type,
    })),
  )
  const { items } = await read(rows, { where: ['year=2019', 'year=2021', 'Type=matura'] })
  expect(items.map(({ id }) => id)).toEqual(['Matura2019', 'Matura2021'])
  await expect(read(rows, { where: ['rok=1'] })).rejects.toThrow('has no column "rok"')
})

test('Belebele is paired on link and number, and clustered by passage', async () => {
  const polish = await read([belebele(1), belebele(2), belebele(3)])
  const english = await read([2, 1].map((number) => belebele(number, { question: `Question ${number}` })))
  const { items, leftOut } = pairItems(polish.items, english.items)
  expect(items.map(({ id, pivot }) => [id, pivot!.question])).toEqual([
    ['a-page#1', 'Question 1'],
    ['a-page#2', 'Question 2'],
  ])
  expect(new Set(items.map(({ cluster }) => cluster))).toEqual(new Set([expect.any(String)]))
  expect(leftOut).toEqual({ 'in one language only': 1 })
})

test('suites without ids are paired row by row, unless their keys show that the rows differ', async () => {
  const suite = async (...answers: number[]) =>
    (await read(numbered(...answers), { answers: 'from-0' })).items
  expect(pairItems(await suite(0, 1), await suite(0, 1)).items).toHaveLength(2)
  const [one, other] = [await suite(0, 1), await suite(1, 0)]
  expect(() => pairItems(one, other)).toThrow('row by row')
})
