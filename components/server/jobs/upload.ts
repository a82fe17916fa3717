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

export async function uploadFiles(
  files: readonly PickedFile[],
  folder: string,
  onSent: (bytes: number) => void,
  signal: AbortSignal,
): Promise<void> {
  let sent = 0
  for (const { file, name } of files) {
    const url = `/api/${`${folder}/${name}`.split('/').map(encodeURIComponent).join('/')}`
    sent += (await put(url, file, (bytes) => onSent(sent + bytes), signal)).bytes
  }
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
