import { Refusal } from '../../../base/errors.ts'

export const echo = (value: unknown) => ({ value, pid: process.pid })

export function refuse() {
  throw new Refusal(404, 'No such thing.')
}

export const crash = () => process.kill(process.pid, 'SIGKILL')

let cancelled = 0

export const countCancelled = () => cancelled

/** A body of so many chunks, which then ends or fails. */
export function download(chunks: number, fails = false) {
  let sent = 0
  const body = new ReadableStream({
    pull(controller) {
      if (sent < chunks) controller.enqueue(Buffer.from(`${sent++},`))
      else if (fails) controller.error(new Error('A shard is damaged.'))
      else controller.close()
    },
    cancel: () => void cancelled++,
  })
  return new Response(body, { headers: { 'Content-Type': 'text/csv' } })
}
