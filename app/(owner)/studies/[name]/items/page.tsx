import type { ReactNode } from 'react'
import { ItemList } from '@/components/mirror/item-list.tsx'
import { studyViews } from '@/lib/mirror/background.ts'
import { itemQuery } from '@/lib/mirror/browse.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { loadStudy, type StudyProps } from '../load.ts'

export default async function ItemsPage(
  props: StudyProps & { searchParams: Promise<object> },
): Promise<ReactNode> {
  const study = await loadStudy(props)
  const query = itemQuery.parse(await props.searchParams)
  return (
    <ItemList study={study} query={query} {...await studyViews.browseItems(openWorkspace(), study, query)} />
  )
}
