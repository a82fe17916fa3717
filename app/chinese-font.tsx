'use client'

import { useEffect } from 'react'

/** The Chinese font comes in a hundred parts, whose rules would hold up every page's first frame. */
export function ChineseFont(): null {
  // Without it, the system's own font serves.
  useEffect(() => void import('@fontsource-variable/noto-sans-sc').catch(() => {}), [])
  return null
}
