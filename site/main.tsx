import '@fontsource-variable/noto-naskh-arabic'
import '@fontsource-variable/noto-sans'
import '@fontsource-variable/noto-serif'
import '@/app/globals.css'
import type { ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import { Providers } from '@/components/ui/providers.tsx'
import { AsReader } from '@/components/workspace/reader-context.tsx'
import { ASSET_FOLDER } from '@/lib/registry/publish/site.ts'
import { loadSite, site } from './catalogue.ts'
import { Failure, pageAt } from './pages.tsx'
import { Router } from './router.tsx'
import Link from './stand-ins/link.tsx'

function App(): ReactNode {
  return (
    <Providers>
      <AsReader>
        <div className="flex h-dvh flex-col">
          <header className="bg-surface flex h-11 shrink-0 items-center border-b px-4">
            <Link href="/" className="flex min-w-0 items-center gap-2 font-serif text-base font-semibold">
              <img src={`${ASSET_FOLDER}/icon.svg`} alt="" className="size-5" />
              <span className="truncate">{site().title}</span>
            </Link>
          </header>
          <Router pageAt={pageAt} />
        </div>
      </AsReader>
    </Providers>
  )
}

const root = createRoot(document.getElementById('site')!)
loadSite().then(
  () => root.render(<App />),
  (error: unknown) => root.render(<Failure error={error} />),
)
// The Chinese font comes in a hundred parts, whose rules would hold up the first frame.
document.head.append(
  Object.assign(document.createElement('link'), { rel: 'stylesheet', href: `${ASSET_FOLDER}/chinese.css` }),
)
