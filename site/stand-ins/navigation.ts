import { useContext } from 'react'
import { CurrentPlace, navigate } from '../router.tsx'

const router = { push: (href: string): void => navigate(href) }

export const useRouter = (): typeof router => router

export const useSearchParams = (): URLSearchParams => useContext(CurrentPlace).query

export function notFound(): never {
  throw new Error('This site has no such page or row.')
}
