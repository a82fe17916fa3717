import { expect, test } from 'vitest'
import { tableCsv } from './report-table-csv.ts'
import { type ReportTable, tableLatex, tableMarkdown, tableText } from './report-table.ts'

const table: ReportTable = {
  title: 'Ranking',
  note: '95% intervals.',
  header: ['System', 'Rows', 'Gap'],
  rows: [
    ['=a_b|\n<i>', 1200, { text: '1.50', strong: true }],
    ['[c](d)', 3, '−0.25'],
  ],
  rules: [1],
}

test('text is aligned, with a line between clusters', () => {
  expect(tableText(table).split('\n')).toEqual([
    'Ranking',
    '95% intervals.',
    'System      Rows    Gap',
    '-----------------------',
    '=a_b| <i>  1,200   1.50',
    '-----------------------',
    '[c](d)         3  −0.25',
  ])
})

test('names stay text in Markdown', () => {
  const markdown = tableMarkdown(table)
  expect(markdown).toContain('### Ranking\n\n95% intervals.\n\n| System')
  expect(markdown).toContain('| =a_b\\| \\<i> | 1,200 | **1.50** |')
  expect(markdown).toContain('[c]\\(d)')
})

test('names stay text in LaTeX', () => {
  expect(tableLatex(table)).toContain(
    String.raw`=a\_b\textbar{} \textless{}i\textgreater{} & 1,200 & \textbf{1.50} \\
\midrule
{[}c](d) & 3 & $-$0.25 \\
\bottomrule
\end{tabular}
\caption{Ranking. 95\% intervals.}`,
  )
})

test('in CSV, figures are numbers and names are no formulas', () => {
  expect(tableCsv(table)).toBe("\uFEFFSystem,Rows,Gap\r\n'=a_b| <i>,1200,1.5\r\n[c](d),3,-0.25\r\n")
})
