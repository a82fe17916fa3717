import { callApi } from '@/lib/base/api.ts'
import type { Field } from '@/lib/workspace/fields.ts'

interface UploadPlan {
  /** Where the files go, relative to the workspace. */
  folder: string
  /** What the field takes once they are there. */
  paths: string[]
}

const withoutEnding = (path: string): string => path.replace(/\.[^./]*$/, '')
const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/'))

const isFolder = (path: string): Promise<boolean> =>
  callApi(`/api/folders?${new URLSearchParams({ path })}`).then(
    () => true,
    () => false,
  )

/** For one value, files of one stem are named by it, as a corpus is. */
function inNewFolder(names: readonly string[], many: boolean): UploadPlan {
  // `randomUUID` is missing from pages served over plain HTTP to another machine.
  const folder = `uploads/${crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)}`
  const tops = [...new Set(names.map((name) => `${folder}/${name.split('/')[0]}`))]
  if (many || tops.length === 1) return { folder, paths: tops }
  const stems = new Set(tops.map(withoutEnding))
  return { folder, paths: stems.size === 1 ? [...stems] : [folder] }
}

/** Files that were forgotten, such as a corpus's ids, go beside those that the field has already. */
export async function planUpload(
  { many, placeholder }: Field,
  values: readonly string[],
  names: readonly string[],
): Promise<UploadPlan> {
  const isCorpus = placeholder === 'PREFIX'
  const canJoin = (many || isCorpus) && !names.some((name) => name.includes('/'))
  for (const earlier of values.filter((value) => canJoin && /^uploads\/./.test(value))) {
    if (isCorpus && (await isFolder(earlier))) return { folder: earlier, paths: [earlier] }
    const folder = parentOf(earlier)
    const paths = names.map((name) => `${folder}/${name}`)
    const stem = paths.map(withoutEnding).find((stem) => stem === earlier || stem === withoutEnding(earlier))
    if (!stem) continue
    if (isCorpus) return { folder, paths: [stem] }
    // An earlier job may name the file that is there, so a corrected one gets a folder of its own.
    if (!paths.some((path) => values.includes(path))) return { folder, paths }
  }
  return inNewFolder(names, many)
}
