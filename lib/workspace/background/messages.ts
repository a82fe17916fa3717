export interface FunctionCall {
  file: string
  name: string
  args: unknown[]
}

/** A Response's body goes by the id of the call that made it, and is read a chunk at a time. */
export type Question = { call: FunctionCall } | { read: number } | { cancel: number }

export type Reply =
  | { value: unknown }
  | { response: { status: number; headers: [string, string][] } }
  | { failure: { name: string; message: string; code?: string; status?: number } }

export type Numbered<Message> = Message & { id: number }
