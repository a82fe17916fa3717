import { useSearchParams } from 'next/navigation'
import { useMemo, useState } from 'react'
import { changeUrl } from '@/components/ui/url-state.ts'
import { useDraft } from '@/components/ui/use-draft.ts'
import type { Dataset } from '@/lib/dataset/manifest.ts'
import { defaultColumns, shownColumns } from './shown-columns.ts'

export interface ColumnChoice<Column> {
  all: readonly Column[]
  shown: Column[]
  /** No keys mean the default. */
  choose(keys: string[]): void
}

/**
 * The columns that `?show=` names, or else those last chosen on any page of the dataset. `sought` is shown as well,
 * since a link that leads to a column should find it.
 */
export function useShownColumns<Column extends { key: string }>(
  { manifest }: Dataset,
  all: readonly Column[],
  sought?: string,
): ColumnChoice<Column> {
  const [last, setLast] = useDraft(`columns:${manifest.hash}`, {
    shown: [] as string[],
    offered: [] as string[],
  })
  const inUrl = JSON.stringify(useSearchParams().getAll('show'))
  // The URL follows a choice a moment later, which would be too late for a quick second click.
  const [asked, setAsked] = useState({ inUrl, keys: JSON.parse(inUrl) as string[], sought })
  if (asked.inUrl !== inUrl) setAsked({ inUrl, keys: JSON.parse(inUrl), sought: asked.sought })

  const shown = useMemo(() => {
    const keys = all.map(({ key }) => key)
    const added = keys.filter((key) => !manifest.texts.some(({ column }) => column === key))
    // A system that was attached after the last choice has not been turned down.
    const remembered =
      last.shown.length > 0 ? [...last.shown, ...added.filter((key) => !last.offered.includes(key))] : []
    const chosen = shownColumns(keys, asked.keys.length > 0 ? asked.keys : remembered, [
      ...defaultColumns(manifest),
      ...added,
    ])
    return [...new Set([...chosen, asked.sought])].flatMap(
      (key) => all.find((column) => column.key === key) ?? [],
    )
  }, [all, manifest, last, asked])

  function choose(keys: string[]): void {
    setAsked({ inUrl, keys, sought: undefined })
    setLast({ shown: keys, offered: all.map(({ key }) => key) })
    changeUrl({ show: keys }, 'replace')
  }
  return { all, shown, choose }
}
