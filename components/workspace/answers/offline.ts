/** Lets this page be reloaded without a connection. Browsers allow that over HTTPS and on localhost only. */
export async function keepPageOffline(signal: AbortSignal): Promise<void> {
  // In development the code changes under the same names.
  if (!('serviceWorker' in navigator) || process.env.NODE_ENV !== 'production') return
  const { origin, pathname, search } = window.location
  const isFirstVisit = !navigator.serviceWorker.controller
  await navigator.serviceWorker.register('/offline.js', { scope: pathname })
  const { active } = await navigator.serviceWorker.ready
  if (isFirstVisit) active?.postMessage([origin + pathname + search])
  const loaded = new PerformanceObserver((list) => {
    const urls = list.getEntries().map(({ name }) => name)
    active?.postMessage(urls.filter((url) => url.startsWith(`${origin}/_next/static/`)))
  })
  loaded.observe({ type: 'resource', buffered: true })
  signal.addEventListener('abort', () => loaded.disconnect())
}
