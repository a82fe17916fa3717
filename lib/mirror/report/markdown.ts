import { escapeMarkdown, tableMarkdown } from '../../base/report-table.ts'
import { describeDesign } from '../describe.ts'
import type { ModelReport, MirrorReport } from './analyse.ts'
import { differencesTables, modelsTable } from './overview.ts'
import { caveatsOf, describeRatings, describeRevision, NO_DESIGN } from './sentences.ts'
import { auditTable, gapTables, trendTables } from './tables.ts'
import { describeTranslation } from './translation.ts'
import { VERDICT_TITLES } from './verdict.ts'

const bullets = (lines: readonly string[]): string =>
  lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n')

function modelMarkdown(model: ModelReport, report: MirrorReport): (string | undefined)[] {
  const { verdict, explanation, audit, runners } = model
  const tables = [
    ...gapTables(model, report),
    ...trendTables(model),
    ...(audit.length > 0 ? [auditTable(audit, report.languages)] : []),
  ]
  return [
    `## ${escapeMarkdown(model.model)}`,
    `**${verdict ? `Verdict: ${verdict}. ${VERDICT_TITLES[verdict]}.` : 'No verdict.'}** ${escapeMarkdown(explanation)}`,
    ...caveatsOf(model).map(escapeMarkdown),
    ...tables.map((table) => tableMarkdown(table)),
    runners.length > 0 ? `Run by ${runners.join(' and ')}.` : undefined,
  ]
}

export function reportMarkdown(report: MirrorReport): string {
  const { design, history, decisions, translation, notes } = report
  const revisions = history.map((revision) =>
    [
      bullets([describeRevision(revision)]),
      ...revision.changes.map((change) => `  - ${escapeMarkdown(change)}`),
    ].join('\n'),
  )
  return [
    `# Mirror study: ${escapeMarkdown(report.title)}`,
    design ? revisions.join('\n') : `**${NO_DESIGN}**`,
    bullets(decisions),
    ...[modelsTable(report), ...differencesTables(report)].map((table) => tableMarkdown(table, 2)),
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
