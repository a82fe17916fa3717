import '@fontsource-variable/noto-naskh-arabic'
import '@fontsource-variable/noto-sans'
import '@fontsource-variable/noto-serif'
import './globals.css'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ChineseFont } from './chinese-font.tsx'

export const metadata: Metadata = { title: { default: 'Hexapla', template: '%s · Hexapla' } }

// Every page shows the workspace as it is now.
export const dynamic = 'force-dynamic'

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" dir="ltr">
      <body>
        {children}
        <ChineseFont />
      </body>
    </html>
  )
}
