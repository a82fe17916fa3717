/** The server answered, and said no. Any other error from `callApi` means that no answer came. */
export class ApiError extends Error {
  override name = 'ApiError'
}

export interface ApiOptions {
  /** By default, POST with a body and GET without. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  body?: unknown
  signal?: AbortSignal
}

const UNREACHABLE = 'The server cannot be reached.'

/** Calls one of the app's routes from the browser. A failure's message is fit to show. */
export async function callApi<Result>(
  path: string,
  { method, body, signal }: ApiOptions = {},
): Promise<Result> {
  const response = await fetch(path, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  }).catch(() => undefined)
  // A proxy or a captive portal may answer in the server's place, with a page.
  const json: unknown = await response?.json().catch(() => undefined)
  if (!response || json === undefined) throw new Error(UNREACHABLE)
  if (!response.ok) throw new ApiError((json as { error?: string } | null)?.error ?? UNREACHABLE)
  return json as Result
}
