import { headers } from 'next/headers'
import { READER_HEADER } from '@/lib/server/reader-rules.ts'

/** The id of the reader's link by which this request came in. Undefined for the owner. */
export async function currentReader(): Promise<string | undefined> {
  return (await headers()).get(READER_HEADER) ?? undefined
}
