// The zip's writer gathers its text files on disk. Here they are in memory, for one export at a time.
const files = new Map<string, Uint8Array[]>()

export const scratchFolder = (): { folder: string; remove: () => void } => ({
  folder: '',
  remove: () => files.clear(),
})

export const join = (_folder: string, name: string): string => name

export function appendFileSync(name: string, text: string): void {
  files.set(name, [...(files.get(name) ?? []), new TextEncoder().encode(text)])
}

export const createReadStream = (name: string): Uint8Array[] => files.get(name)!
