/** How a cell that a spreadsheet would run begins. Apostrophes before it count, so that the guard can be undone. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/

/** A text as it stands in a CSV cell: a leading apostrophe keeps a spreadsheet from running it. */
export function guardFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell
}
