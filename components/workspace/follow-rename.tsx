'use client'

import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { readDraft, saveDraft } from '@/components/ui/use-draft.ts'
import { datasetPage } from '@/lib/dataset/links.ts'

const keyOf = (page: string): string => `renamed:${page}`

export function noteRename(name: string, newName: string): void {
  saveDraft(keyOf(datasetPage(name)), datasetPage(newName))
  saveDraft(keyOf(datasetPage(newName)), undefined)
}

/** For a page that is not found: after a rename, Back leads to the same page under the new name. */
export function FollowRename(): null {
  const router = useRouter()
  useEffect(() => {
    const [, page = '', rest] = /^(\/datasets\/[^/]+)(.*)$/.exec(location.pathname) ?? []
    const renamed = readDraft<string>(keyOf(page))
    if (renamed) router.replace(renamed + rest + location.search)
  }, [router])
  return null
}
