/** A fault in what the user gave. Its message names the cause and is shown as it stands. */
export class InputError extends Error {
  override name = 'InputError'
}

/** An InputError that a route answers with another status than 400. */
export class Refusal extends InputError {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** Goes by name, because the app and the server each load their own copy of the class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === 'InputError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The system's code for a failure, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code
}

const DISK_FAULTS: [code: RegExp, fault: string][] = [
  [/^(SQLITE_FULL|ENOSPC)/, 'is full'],
  [/^EDQUOT/, 'is full, as far as its quota goes'],
  [/^(SQLITE_READONLY|EROFS)/, 'is read-only'],
  [/^SQLITE_(IOERR|CANTOPEN)/, 'cannot be written to, and may be full or read-only'],
]

/** What a failure says of the disk, to follow "the disk". Undefined if the disk is not its cause. */
export function diskFaultOf(error: unknown): string | undefined {
  return DISK_FAULTS.find(([code]) => code.test(codeOf(error) ?? ''))?.[1]
}

export function isDamagedDatabase(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error) ?? '')
}
