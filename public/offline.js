// A service worker for one annotator's or reviewer's page, so that it can be reloaded without a connection.
// It keeps copies of the page and its code. Answers are the outbox's business, and never pass through here.

const CACHE = `hexapla:1:${self.registration.scope}`

/** How long a page that has a copy waits for the server. */
const PATIENCE_MS = 3000

const isCode = (url) => new URL(url).pathname.startsWith('/_next/static/')

async function keep(url) {
  const cache = await caches.open(CACHE)
  if (!isCode(url) || !(await cache.match(url))) await cache.add(url)
}

function withoutToken(address) {
  const url = new URL(address)
  url.searchParams.delete('token')
  return url.href
}

/** Resolves only once the whole page has come, since a poor connection also stalls half-way. */
async function fetchPage(request, cache) {
  const response = await fetch(request)
  if (response.status === 401 || response.status === 403) await caches.delete(CACHE)
  if (!response.ok) return response
  await response.clone().arrayBuffer()
  void cache.put(withoutToken(request.url), response.clone())
  return response
}

async function pageOrCopy(event) {
  const url = withoutToken(event.request.url)
  const cache = await caches.open(CACHE)
  const fresh = fetchPage(event.request, cache).catch(() => Response.error())
  event.waitUntil(fresh)
  const copy = await cache.match(url, { ignoreVary: true })
  const impatience = new Promise((resolve) => copy && setTimeout(resolve, PATIENCE_MS, copy))
  const response = await Promise.race([fresh, impatience])
  // A proxy answers 502 to 504 while the server is down.
  if (response.type !== 'error' && response.status < 502) return response
  return copy ?? (await cache.match(url, { ignoreSearch: true, ignoreVary: true })) ?? response
}

self.addEventListener('install', () => self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))

// The page lists what it has loaded, some of it before this worker ran.
self.addEventListener('message', (event) => event.waitUntil(Promise.allSettled(event.data.map(keep))))

self.addEventListener('fetch', (event) => {
  const { request } = event
  if (request.mode === 'navigate') event.respondWith(pageOrCopy(event))
  else if (isCode(request.url)) {
    event.respondWith(caches.match(request.url, { ignoreVary: true }).then((copy) => copy ?? fetch(request)))
  }
})
