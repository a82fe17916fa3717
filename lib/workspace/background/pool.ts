import { fork } from 'node:child_process'
import { extname, join } from 'node:path'
import { setBackgroundPool } from './call.ts'
import type { FunctionCall, Numbered, Question, Reply } from './messages.ts'

/** Enough that a long report does not keep a short one waiting. */
const MAX_PROCESSES = 3
const IDLE_MS = 10 * 60_000

const WORKER = join(import.meta.dirname, `worker${extname(import.meta.url)}`)

/** A process and not a thread, since stopping a thread in the middle of a query aborts the whole server. */
class BackgroundProcess {
  readonly #child = fork(WORKER, { serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
  readonly #waiting = new Map<number, (reply: Numbered<Reply>) => void>()
  readonly #idle = setTimeout(() => this.isBusy || this.#child.kill(), IDLE_MS).unref()
  #lastId = 0

  constructor() {
    const fail = (cause: unknown): void => {
      const failure = { name: 'Error', message: `A background process stopped: ${String(cause)}` }
      for (const [id, settle] of this.#waiting) settle({ id, failure })
    }
    this.#child.on('message', (reply: Numbered<Reply>) => this.#waiting.get(reply.id)?.(reply))
    this.#child.on('exit', (code, signal) => fail(signal ?? code)).on('error', fail)
  }

  get isAlive(): boolean {
    return this.#child.connected && !this.#child.killed
  }

  get isBusy(): boolean {
    return this.#waiting.size > 0
  }

  async ask(question: Question): Promise<unknown> {
    const id = ++this.#lastId
    const reply = await new Promise<Reply>((resolve) => {
      this.#waiting.set(id, resolve)
      this.#child.send({ ...question, id })
    }).finally(() => {
      this.#waiting.delete(id)
      this.#idle.refresh()
    })
    if ('failure' in reply) throw Object.assign(new Error(), reply.failure)
    return 'value' in reply ? reply.value : new Response(this.#bodyOf(id), reply.response)
  }

  #bodyOf(id: number): ReadableStream<Uint8Array> {
    const release = async (): Promise<void> => void (await this.ask({ cancel: id }).catch(() => {}))
    return new ReadableStream({
      pull: async (controller) => {
        let chunk: Uint8Array | undefined
        try {
          chunk = (await this.ask({ read: id })) as typeof chunk
        } finally {
          if (!chunk) void release()
        }
        if (chunk) controller.enqueue(chunk)
        else controller.close()
      },
      cancel: release,
    })
  }
}

/** Processes start when they are needed, and stay for a while, with whatever they have cached. */
export class BackgroundPool {
  #processes: BackgroundProcess[] = []
  #turn = 0

  call(call: FunctionCall): Promise<unknown> {
    this.#processes = this.#processes.filter(({ isAlive }) => isAlive)
    if (this.#processes.every(({ isBusy }) => isBusy) && this.#processes.length < MAX_PROCESSES) {
      this.#processes.push(new BackgroundProcess())
    }
    const free = this.#processes.find(({ isBusy }) => !isBusy)
    return (free ?? this.#processes[this.#turn++ % MAX_PROCESSES]!).ask({ call })
  }
}

/** Lets the app use `inBackground`. */
export function startBackground(): void {
  setBackgroundPool(new BackgroundPool())
}
