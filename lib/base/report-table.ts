import { formatCount, formatTable } from './format.ts'

/** A number is a count. Only the page uses `href`, `tone` and `language`, which is for a dataset's own words. */
export type Cell =
  | string
  | number
  | { text: string; href?: string; tone?: 'good' | 'bad'; strong?: boolean; language?: string }

/** A table of a report, described once for every format. The first cell of each row names it. */
export interface ReportTable {
  title: string
  note?: string
  header: string[]
  rows: Cell[][]
  /** The indices of the rows above which a line stands, as between clusters. */
  rules?: number[]
}

export function cellText(cell: Cell): string {
  if (typeof cell === 'number') return formatCount(cell)
  return (typeof cell === 'string' ? cell : cell.text).replace(/\s+/g, ' ')
}

const isStrong = (cell: Cell): boolean => typeof cell === 'object' && cell.strong === true

/** Keeps a user's text from becoming markup, a link or a new line. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*]|<(?=\S)|(?<=\])\(/g, '\\$&')
}

/** With its title as a heading of this level. Markdown has no line within a table, so `rules` are not drawn. */
export function tableMarkdown({ title, note, header, rows }: ReportTable, level = 3): string {
  const markdownOf = (cell: Cell): string => {
    const text = escapeMarkdown(cellText(cell))
    return isStrong(cell) ? `**${text}**` : text
  }
  return [
    `${'#'.repeat(level)} ${escapeMarkdown(title)}`,
    note && escapeMarkdown(note),
    formatTable(
      header.map(markdownOf),
      rows.map((row) => row.map(markdownOf)),
    ),
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** For a terminal. */
export function tableText({ title, note, header, rows, rules = [] }: ReportTable): string {
  const cells = [header, ...rows].map((row) => row.map(cellText))
  const widths = header.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)))
  const [head, ...body] = cells.map((row) =>
    row.map((cell, column) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!))).join('  '),
  )
  const rule = '-'.repeat(head!.length)
  const lines = body.flatMap((line, index) => (index === 0 || rules.includes(index) ? [rule, line] : line))
  return [title, note, head, ...lines].filter(Boolean).join('\n')
}

/** What LaTeX reads as a command, and the signs of our own that pdfLaTeX does not know. */
const LATEX_SIGNS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '≥': '$\\geq$',
  '≤': '$\\leq$',
  ...Object.fromEntries([...'&%$#_{}'].map((sign) => [sign, `\\${sign}`])),
}

function latexOf(cell: Cell): string {
  const text = Array.from(cellText(cell), (sign) => LATEX_SIGNS[sign] ?? sign).join('')
  return isStrong(cell) ? `\\textbf{${text}}` : text
}

/** A float for a paper. It needs the booktabs package. */
export function tableLatex({ title, note, header, rows, rules = [] }: ReportTable): string {
  const lineOf = (row: readonly Cell[]): string => `${row.map(latexOf).join(' & ')} \\\\`
  return [
    '\\begin{table}',
    '\\centering',
    `\\begin{tabular}{l${'r'.repeat(header.length - 1)}}`,
    '\\toprule',
    lineOf(header),
    ...rows.flatMap((row, index) => [
      ...(index === 0 || rules.includes(index) ? ['\\midrule'] : []),
      lineOf(row),
    ]),
    '\\bottomrule',
    '\\end{tabular}',
    `\\caption{${latexOf(note ? `${title}. ${note}` : title)}}`,
    '\\end{table}',
  ].join('\n')
}

/** How a command can print its tables. */
export const TABLE_FORMATS = { text: tableText, markdown: tableMarkdown, latex: tableLatex }

export type TableFormat = keyof typeof TABLE_FORMATS

/** How each format sets a line of prose, and a signature. */
export const LINE_FORMATS: Record<TableFormat, Record<'prose' | 'code', (text: string) => string>> = {
  markdown: {
    prose: (text) => `- ${escapeMarkdown(text)}`,
    code: (text) => `- \`${text.replaceAll('`', "'")}\``,
  },
  text: { prose: (text) => text, code: (text) => text },
  latex: {
    prose: (text) => `% ${text.replace(/\s+/g, ' ')}`,
    code: (text) => `% ${text.replace(/\s+/g, ' ')}`,
  },
}
