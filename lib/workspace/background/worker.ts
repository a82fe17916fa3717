// The process that runs what `inBackground` is asked for.
import { constants, setPriority } from 'node:os'
import { extname } from 'node:path'
import { codeOf, messageOf, type Refusal } from '../../base/errors.ts'
import type { Numbered, Question, Reply } from './messages.ts'

const bodies = new Map<number, ReadableStreamDefaultReader<Uint8Array>>()

async function answer(question: Numbered<Question>): Promise<Reply> {
  if ('read' in question) return { value: (await bodies.get(question.read)!.read()).value }
  if ('cancel' in question) {
    const body = bodies.get(question.cancel)
    bodies.delete(question.cancel)
    return { value: await body?.cancel() }
  }
  const { file, name, args } = question.call
  const module = await import(new URL(`../../${file}${extname(import.meta.url)}`, import.meta.url).href)
  const value: unknown = await module[name](...args)
  if (!(value instanceof Response)) return { value }
  bodies.set(question.id, (value.body ?? new Blob().stream()).getReader())
  return { response: { status: value.status, headers: [...value.headers] } }
}

setPriority(constants.priority.PRIORITY_LOW)
process.on('disconnect', () => process.exit())
process.on('message', async (question: Numbered<Question>) => {
  // Sending fails only if the server has gone, and then this process is about to end.
  const send = (reply: Reply): unknown => process.send!({ ...reply, id: question.id }, () => {})
  try {
    send(await answer(question))
  } catch (error) {
    const { name = 'Error', status } = error as Partial<Refusal>
    send({ failure: { name, message: messageOf(error), code: codeOf(error), status } })
  }
})
