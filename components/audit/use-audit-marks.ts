import { useQuery } from '@tanstack/react-query'
import { useMemo } from 'react'
import type { ReaderColumn } from '@/components/dataset/reader/columns.ts'
import { useIsReader } from '@/components/workspace/reader-context.tsx'
import type { LineMark } from '@/lib/audit/stored.ts'
import { callApi } from '@/lib/base/api.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import type { Dataset, Location } from '@/lib/dataset/manifest.ts'

/** Once a dataset is audited, the audit's flags take the place of the reader's own quick doubts. */
export function useAuditMarks(
  { name, manifest }: Dataset,
  { _shard, _row }: Location,
  columns: ReaderColumn[] | undefined,
): ReaderColumn[] | undefined {
  const { data } = useQuery({
    queryKey: ['audit-marks', manifest.hash, _shard, _row],
    queryFn: () =>
      callApi<{ marks?: LineMark[] }>(`${datasetApi(name, 'audit/marks')}?_shard=${_shard}&_row=${_row}`),
    enabled: !useIsReader(),
    staleTime: 0,
    refetchOnWindowFocus: false,
  })
  const marks = data?.marks
  return useMemo(() => {
    // A row whose languages differ in their number of lines was audited whole.
    if (!marks || columns?.some(({ aligned }) => !aligned)) return columns
    return columns?.map((column) => {
      const flags = new Map(
        marks.filter((mark) => mark.column === column.key).map(({ line, flag }) => [line, flag]),
      )
      return { ...column, doubts: column.lines.map((_, index) => flags.get(index + 1)) }
    })
  }, [columns, marks])
}
