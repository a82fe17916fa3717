import { setTimeout } from 'node:timers/promises'

export const PATIENT = { timeout: 90_000 }

/** Calls the API as a script would. `server` gives the server of the moment, since tests restart it. */
export function clientOf(server: () => { link: string }) {
  async function call(method: string, path: string, body?: unknown) {
    const link = new URL(server().link)
    const isRaw = typeof body === 'string' || body instanceof ReadableStream
    const response = await fetch(`${link.origin}/api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${link.searchParams.get('token')}` },
      body: isRaw ? body : JSON.stringify(body),
      duplex: 'half',
    } as RequestInit)
    return { status: response.status, ...(await response.json()) }
  }
  const submit = (options: object, command = 'import') => call('POST', 'jobs', { command, options })
  const jobOf = ({ id }: { id: string }) => call('GET', `jobs/${id}`)
  async function ended(job: { id: string }) {
    while (/queued|running/.test((await jobOf(job)).state)) await setTimeout(50)
    return jobOf(job)
  }
  return { call, submit, jobOf, ended }
}
