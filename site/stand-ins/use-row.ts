import { createContext } from 'react'

export * from '@/components/dataset/use-row.ts'

/** Nothing reads this one, so no row is downloaded before its reader asks for it. */
export const NextRow = createContext<unknown>(undefined)
