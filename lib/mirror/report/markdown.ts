import { formatTable } from '../../base/format.ts'
import { describeDesign } from '../describe.ts'
import type { ModelReport, MirrorReport } from './analyse.ts'
import { caveatsOf, describeRatings, describeRevision, NO_DESIGN } from './sentences.ts'
import { auditTable, gapTables, type ReportTable, trendTables } from './tables.ts'
import { describeTranslation } from './translation.ts'
import { VERDICT_TITLES } from './verdict.ts'

/** Names and reasons are the user's: they must not become markup, links or new lines. */
const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*]|<(?=\S)|(?<=\])\(/g, '\\$&')
const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${plain(line)}`).join('\n')

export function tableMarkdown({ note, header, rows }: ReportTable): string {
  return `${note}\n\n${formatTable(
    header,
    rows.map((row) => row.map(plain)),
  )}`
}

function modelMarkdown(model: ModelReport, report: MirrorReport): (string | undefined)[] {
  const { verdict, explanation, audit, runners } = model
  const tables = [
    ...gapTables(model, report),
    ...trendTables(model),
    ...(audit.length > 0 ? [auditTable(audit, report.languages)] : []),
  ]
  return [
    `## ${plain(model.model)}`,
    `**${verdict ? `Verdict: ${verdict}. ${VERDICT_TITLES[verdict]}.` : 'No verdict.'}** ${plain(explanation)}`,
    ...caveatsOf(model).map(plain),
    ...tables.map((table) => `### ${table.title}\n\n${tableMarkdown(table)}`),
    runners.length > 0 ? `Run by ${runners.join(' and ')}.` : undefined,
  ]
}

export function reportMarkdown(report: MirrorReport): string {
  const { design, history, translation, notes } = report
  const revisions = history.map((revision) =>
    [bullets([describeRevision(revision)]), ...revision.changes.map((change) => `  - ${plain(change)}`)].join(
      '\n',
    ),
  )
  return [
    `# Mirror study: ${plain(report.title)}`,
    design ? revisions.join('\n') : `**${NO_DESIGN}**`,
    ...report.models.flatMap((model) => modelMarkdown(model, report)),
    translation &&
      `## Translation\n\n${bullets([...describeTranslation(translation), describeRatings(report.ratings)])}`,
    design && `## Design\n\n${bullets(describeDesign(design).map(([label, value]) => `${label}: ${value}`))}`,
    notes.length > 0 && `## Notes\n\n${bullets(notes)}`,
    `Signature: \`${report.signature}\``,
  ]
    .filter(Boolean)
    .join('\n\n')
}
