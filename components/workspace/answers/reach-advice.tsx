import type { ReactNode } from 'react'

function Command({ children }: { children: string }): ReactNode {
  return (
    <code className="bg-wash text-ink mt-1 block rounded px-2 py-1 text-xs wrap-anywhere">{children}</code>
  )
}

/** Says who can open the links, and how to let others. */
export function ReachAdvice({ origin }: { origin: string | undefined }): ReactNode {
  return (
    <details className="text-muted">
      <summary className={origin ? undefined : 'text-warn'}>
        {origin ? `These links lead to ${origin}.` : 'These links work on this machine only.'} How do others
        reach it?
      </summary>
      <div className="mt-2 flex max-w-2xl flex-col gap-3">
        <p>
          On a network that you trust, listen on every address. Traffic is not encrypted.
          <Command>hexapla serve --host 0.0.0.0</Command>
        </p>
        <p>
          Over the internet, put a reverse proxy with HTTPS in front, such as Caddy, and name its address.
          <Command>hexapla serve --public-url https://rate.example.org</Command>
          <Command>caddy reverse-proxy --from rate.example.org --to 127.0.0.1:3000</Command>
        </p>
        <p>Then copy the links again: they will carry the new address. Answers already given are kept.</p>
      </div>
    </details>
  )
}
