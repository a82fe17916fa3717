import { resolve, sep } from 'node:path'
import { isInputError } from '@/lib/base/errors.ts'
import { isAddress } from '@/lib/input/hub/address.ts'
import { jobQueue } from '@/lib/server/jobs/current.ts'
import { inFormWords } from '@/lib/server/jobs/form-words.ts'
import { checkRequest } from '@/lib/server/jobs/offered.ts'
import { readBody, route } from '@/lib/server/route.ts'
import { importOptions } from '@/lib/tables/options.ts'
import { inBackground } from '@/lib/workspace/background/call.ts'

const importer = inBackground<typeof import('@/lib/registry/import-preview.ts')>('registry/import-preview')

export const POST = route(async ({ request, workspace }) => {
  const options = await readBody(request, importOptions)
  checkRequest('import', options, jobQueue().readable)
  const worded = (message: string): string =>
    inFormWords(message.replaceAll(workspace.root + sep, ''), 'import')
  try {
    const files = options.files.map((file) => (isAddress(file) ? file : resolve(workspace.root, file)))
    const preview = await importer.preview({ ...options, files }, workspace)
    return { ...preview, notes: preview.notes.map(worded) }
  } catch (error) {
    if (isInputError(error)) error.message = worded(error.message)
    throw error
  }
})
