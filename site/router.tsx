// The app's path goes in the fragment, so that every link is to the one file that the host has. The query stays
// where the components expect it: `site/?q=peace#/datasets/un`.
import { createContext, type ReactNode, useEffect, useState } from 'react'
import { Loading } from '@/components/ui/status.tsx'

export interface Place {
  path: string
  query: URLSearchParams
}

export const here = (): Place => ({
  path: location.hash.slice(1) || '/',
  query: new URLSearchParams(location.search),
})

export const CurrentPlace = createContext(here())

const changes = new EventTarget()

// `changeUrl` sets the query through these, and leaves it to the router to notice, as Next's does.
for (const method of ['pushState', 'replaceState'] as const) {
  history[method] = (state, unused, url) => {
    History.prototype[method].call(history, state, unused, `${url}${location.hash}`)
    changes.dispatchEvent(new Event('query'))
  }
}

/** The site's address for one of the app's. */
export function siteHref(href: string): string {
  const { pathname, search } = new URL(href, location.origin + here().path)
  return `${location.pathname}${search}#${pathname}`
}

export function navigate(href: string, how: 'push' | 'replace' = 'push'): void {
  History.prototype[`${how}State`].call(history, null, '', siteHref(href))
  changes.dispatchEvent(new Event('page'))
}

/** A page stays until the next is ready, and goes on seeing its own address. */
export function Router({ pageAt }: { pageAt: (place: Place) => Promise<ReactNode> }): ReactNode {
  const [shown, setShown] = useState<{ place: Place; page: ReactNode; isStale?: boolean }>()
  useEffect(() => {
    let pending: Place | undefined
    async function load(): Promise<void> {
      const place = (pending = here())
      setShown((before) => before && { ...before, isStale: true })
      const page = await pageAt(place)
      if (pending !== place) return
      pending = undefined
      setShown({ place, page })
    }
    function requery(): void {
      if (pending) void load()
      else setShown((before) => before && { ...before, place: here() })
    }
    const listening = new AbortController()
    const { signal } = listening
    changes.addEventListener('page', load, { signal })
    changes.addEventListener('query', requery, { signal })
    addEventListener('popstate', load, { signal })
    void load()
    return () => listening.abort()
  }, [pageAt])
  return (
    <main
      key={shown?.place.path.split('/', 3).join()}
      aria-busy={shown?.isStale}
      className="relative min-h-0 flex-1 overflow-y-auto aria-busy:opacity-60 aria-busy:transition-opacity aria-busy:delay-200"
    >
      {shown ? <CurrentPlace value={shown.place}>{shown.page}</CurrentPlace> : <Loading>Loading</Loading>}
    </main>
  )
}
