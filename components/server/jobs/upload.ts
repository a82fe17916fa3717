import type { Upload } from '@/lib/server/jobs/uploads.ts'

export interface PickedFile {
  file: File
  /** With its folders, where a whole folder was picked. */
  name: string
}

/** Through XMLHttpRequest, since `fetch` does not tell how much it has sent. */
function put(url: string, file: File, onSent: (bytes: number) => void, signal: AbortSignal): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    const fail = (cause: string): void => reject(new Error(`${file.name} was not uploaded. ${cause}`))
    request.open('PUT', url)
    request.responseType = 'json'
    request.setRequestHeader('Content-Type', 'application/octet-stream')
    request.upload.onprogress = ({ loaded }) => onSent(loaded)
    request.onerror = () => fail('The file could not be read, or the server could not be reached.')
    request.onabort = () => reject(signal.reason)
    request.onload = () => {
      const answer = request.response as (Upload & { error?: string }) | null
      if (request.status === 200 && answer) resolve(answer)
      else fail(answer?.error ?? `The server answered ${request.status}.`)
    }
    signal.addEventListener('abort', () => request.abort())
    request.send(file)
  })
}

/** Uploads files into one new folder on the server, and gives that folder's path. */
export async function uploadFiles(
  files: readonly PickedFile[],
  onSent: (bytes: number) => void,
  signal: AbortSignal,
): Promise<string> {
  // `randomUUID` is missing from pages served over plain HTTP to another machine.
  const batch = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)
  let sent = 0
  for (const { file, name } of files) {
    const url = `/api/uploads/${batch}/${name.split('/').map(encodeURIComponent).join('/')}`
    sent += (await put(url, file, (bytes) => onSent(sent + bytes), signal)).bytes
  }
  return `uploads/${batch}`
}

/** What an option takes after an upload. For one value, files of one stem are named by it, as a corpus is. */
export function uploadedValues(folder: string, names: readonly string[], many: boolean): string[] {
  const tops = [...new Set(names.map((name) => `${folder}/${name.split('/')[0]}`))]
  if (many || tops.length === 1) return tops
  const stems = new Set(tops.map((path) => path.replace(/\.[^./]*$/, '')))
  return stems.size === 1 ? [...stems] : [folder]
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    )
    return [{ file, name: entry.fullPath.slice(1) }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const files: PickedFile[] = []
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (entries.length === 0) return files
    files.push(...(await Promise.all(entries.map(filesUnder))).flat())
  }
}

/** The files that were dropped, with those inside dropped folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
    return entry?.isDirectory ? filesUnder(entry) : file ? [{ file, name: file.name }] : []
  })
  return (await Promise.all(found)).flat()
}
