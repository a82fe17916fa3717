import type { ComponentProps, MouseEvent, ReactNode } from 'react'
import { navigate, siteHref } from '../router.tsx'

type LinkProps = ComponentProps<'a'> & { href: string; prefetch?: boolean }

export default function Link({ href, prefetch: _prefetch, onClick, ...props }: LinkProps): ReactNode {
  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event)
    if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return
    event.preventDefault()
    navigate(href)
  }
  return <a {...props} href={siteHref(href)} onClick={follow} />
}
