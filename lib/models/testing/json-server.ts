import { onTestFinished } from 'vitest'
import { serveJson } from './serve-json.ts'

/** A server that lasts for one test. */
export const startJsonServer: typeof serveJson = async (answer) => {
  const server = await serveJson(answer)
  onTestFinished(server.close)
  return server
}

export const chatReply = (content: string | null, finish_reason: string | null = 'stop') => ({
  choices: [{ message: { role: 'assistant', content }, finish_reason }],
})
