import { counted, formatCount, formatPercent, formatAgreement, headingOf, listed } from '../base/format.ts'
import type { Cell, ReportTable } from '../base/report-table.ts'
import { formatBounds, formatFor, formatRanks, rankingTable } from '../metrics/ranking-tables.ts'
import { describeTests } from '../metrics/units.ts'
import type { Flag } from '../workspace/evaluation-hooks.ts'
import type { Advantage } from './contrast.ts'
import { FLAG_NAMES, FLAGS } from './flags.ts'
import type { HumanAgreement } from './human-agreement.ts'
import type { BreakdownReport, EvaluationReport, MetricReport } from './report-types.ts'

/** With more systems than this, a breakdown has a column for each group, and no intervals. */
const MAX_LISTED_SYSTEMS = 3

export const rankingMetric = ({ metrics, metric }: EvaluationReport): MetricReport =>
  metrics.find(({ key }) => key === metric)!

export function scoresTable(report: EvaluationReport): ReportTable {
  const { metrics, ranking, units, average, noun, systems, references } = report
  const metric = rankingMetric(report)
  const averaged =
    average && Object.entries(average.rows).map(([name, rows]) => `${name} (${formatCount(rows)})`)
  const note = [
    `${counted(systems[0]!.rows, noun)}, ${counted(references.length, 'reference')}.`,
    averaged && `Each score is the mean over ${average.facet}: ${listed(averaged)}.`,
    systems.length > 1 && describeTests(units),
  ]
  const others = metrics
    .filter((other) => other !== metric)
    .map((other): [string, (system: string) => Cell] => {
      const format = formatFor(other, other.ranking)
      const scores = new Map(other.ranking.map(({ system, mean }) => [system, format(mean)]))
      return [other.label, (system) => scores.get(system) ?? '–']
    })
  return rankingTable(metric, ranking, note.filter(Boolean).join(' '), others)
}

export function breakdownTable(report: EvaluationReport, { label, groups }: BreakdownReport): ReportTable {
  const metric = rankingMetric(report)
  const format = formatFor(metric, report.ranking)
  const title = `${metric.label} by ${label.toLowerCase()}`
  if (report.ranking.length <= MAX_LISTED_SYSTEMS) {
    return {
      title,
      header: [label, 'System', `${headingOf(report.noun)}s`, 'Rank', metric.label, '95% interval'],
      rows: groups.flatMap(({ name, rows, ranking }): Cell[][] =>
        ranking.length === 0
          ? [[name, '–', rows, '–', '–', '–']]
          : ranking.map((entry) => [
              name,
              entry.system,
              rows,
              formatRanks(entry.ranks),
              format(entry.mean),
              formatBounds(entry, format),
            ]),
      ),
    }
  }
  return {
    title,
    note: 'Each score is followed by its range of ranks. The best of each column is bold.',
    header: ['System', ...groups.map(({ name, rows }) => `${name} (${formatCount(rows)})`)],
    rows: report.ranking.map(({ system }) => [
      system,
      ...groups.map(({ ranking }): Cell => {
        const entry = ranking.find((other) => other.system === system)
        return entry
          ? {
              text: `${format(entry.mean)} (${formatRanks(entry.ranks)})`,
              strong: entry.mean === ranking[0]!.mean,
            }
          : '–'
      }),
    ]),
  }
}

/** Has only the systems with a flagged output. `hrefOf` leads from a count to its outputs. */
export function flagTable(
  { systems }: EvaluationReport,
  hrefOf?: (system: string, flag: Flag) => string,
): ReportTable {
  const flags = FLAG_NAMES.filter((flag) => flag in systems[0]!.flagged)
  return {
    title: 'Flagged outputs',
    note: 'They count in the scores like any other.',
    header: ['System', ...flags.map((flag) => FLAGS[flag])],
    rows: systems
      .filter((system) => flags.some((flag) => system[flag]))
      .map((system) => [
        system.system,
        ...flags.map((flag) =>
          system[flag] ? { text: formatCount(system[flag]), href: hrefOf?.(system.system, flag) } : '–',
        ),
      ]),
  }
}

/** The `size` most often dropped. `hrefOf` leads to a row by its id. */
export function droppedTable(
  { systems, target }: EvaluationReport,
  size: number,
  hrefOf?: (id: string) => string,
): ReportTable {
  const entries = systems
    .flatMap(({ system, droppedTerms = [] }) => droppedTerms.map((entry) => ({ system, ...entry })))
    .sort((one, other) => other.dropped - one.dropped)
  return {
    title: 'Dropped terms',
    note:
      entries.length > size
        ? `The ${size} most often dropped, of ${formatCount(entries.length)}.`
        : undefined,
    header: ['Term', 'System', 'Dropped', 'Example'],
    rows: entries
      .slice(0, size)
      .map(({ term, system, dropped, given, examples: [id] }) => [
        { text: term, language: target.language },
        system,
        `${formatCount(dropped)} of ${formatCount(given)}`,
        { text: id!, href: hrefOf?.(id!) },
      ]),
  }
}

export function agreementTable(
  report: EvaluationReport,
  { title, items, pairs, metrics }: HumanAgreement,
): ReportTable {
  return {
    title: `Agreement with people: ${title}`,
    note: `Kendall’s tau-b on ${counted(items, 'rated translation')}, and how many of the ${counted(pairs, 'pair')} of systems each metric orders as people do.`,
    header: ['Metric', 'Kendall’s tau', 'Pairwise accuracy'],
    rows: metrics.map(({ metric, tau, accuracy }) => [
      report.metrics.find(({ key }) => key === metric)!.label,
      tau === null ? '–' : formatAgreement(tau),
      accuracy === null ? '–' : formatPercent(accuracy),
    ]),
  }
}

/** `hrefOf` leads from a word to its rows. */
export function wordTable(
  { target }: EvaluationReport,
  { system, words }: Advantage,
  rival: string,
  hrefOf?: (word: string) => string,
): ReportTable {
  return {
    title: `Words that ${system} gets right`,
    header: ['Word', 'Reference', system, rival],
    rows: words.map(({ word, references, own, other }) => [
      { text: word, language: target.language, href: hrefOf?.(word) },
      references,
      own,
      other,
    ]),
  }
}

export function lengthTable(report: EvaluationReport, first: string, second: string): ReportTable {
  const { label, bands } = report.byLength
  const metric = rankingMetric(report)
  const format = formatFor(metric, report.ranking)
  return {
    title: `${metric.label} by length`,
    header: [label, `${headingOf(report.noun)}s`, first, second, 'Difference'],
    rows: bands
      .filter(({ system }) => system === first)
      .flatMap(({ from, to, rows, value }) => {
        const other = bands.find((band) => band.system === second && band.from === from && band.to === to)
        const range = from === to ? formatCount(from) : `${formatCount(from)}–${formatCount(to)}`
        return other ? [[range, rows, format(value), format(other.value), format(value - other.value)]] : []
      }),
  }
}
