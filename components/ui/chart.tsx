'use client'

import type * as Plot from '@observablehq/plot'
import { Download } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { Button } from './button.tsx'
import { saveFile } from './report-table-save.ts'

interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string
  /** Offers the chart as an SVG file of this name. */
  name?: string
  height: number
  draw: (plot: typeof Plot) => Plot.PlotOptions
}

/** The page's colours are variables, which a file does not have. It gets their light values, as for paper. */
function svgOf(frame: HTMLElement): string {
  const chart = frame.querySelector('svg')!
  const copy = chart.cloneNode(true) as SVGSVGElement
  const copies = copy.querySelectorAll('*')
  frame.style.cssText += 'color-scheme: light; color: var(--color-ink)'
  chart.querySelectorAll('*').forEach((element, index) => {
    for (const paint of ['fill', 'stroke'] as const) {
      if (element.hasAttribute(paint)) copies[index]!.setAttribute(paint, getComputedStyle(element)[paint])
    }
  })
  frame.style.colorScheme = frame.style.color = ''
  copy.style.fontFamily = 'sans-serif'
  copy.removeAttribute('aria-hidden')
  return new XMLSerializer().serializeToString(copy)
}

/** An Observable Plot chart as wide as its place. The library loads only on pages that show one. */
export function Chart({ label, name, height, draw }: ChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = frame.current!
    const observer = new ResizeObserver(async () => {
      const plot = await import('@observablehq/plot')
      const style = { fontFamily: 'inherit', fontSize: '12px', overflow: 'visible' }
      const chart = plot.plot({ width: element.clientWidth, height, style, ...draw(plot) })
      // Plot labels its groups in a way that ARIA forbids, and the frame describes the whole.
      chart.setAttribute('aria-hidden', 'true')
      element.replaceChildren(chart)
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [draw, height])
  const chart = (
    <div ref={frame} role="img" aria-label={label} className="min-w-0" style={{ minHeight: height }} />
  )
  if (!name) return chart
  return (
    <div className="flex min-w-0 flex-col">
      {chart}
      <Button
        look="quiet"
        className="self-end text-xs"
        aria-label={`Download as SVG: ${name}`}
        onClick={() => saveFile(`${name}.svg`, svgOf(frame.current!))}
      >
        <Download aria-hidden /> SVG
      </Button>
    </div>
  )
}
