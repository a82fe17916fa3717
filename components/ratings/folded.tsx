import { clsx } from 'clsx'
import { type ReactNode, useEffect, useRef, useState } from 'react'

/** On a phone, cuts what is taller than `maxHeight`, and offers the rest. */
export function Folded({ maxHeight, children }: { maxHeight: string; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const [isOpen, setOpen] = useState(false)
  const [isCut, setCut] = useState(false)
  useEffect(() => {
    const element = frame.current!
    const observer = new ResizeObserver(() => setCut(element.scrollHeight > element.clientHeight + 1))
    for (const observed of [element, ...element.children]) observer.observe(observed)
    return () => observer.disconnect()
  }, [])
  return (
    <div
      ref={frame}
      className={clsx('relative', !isOpen && 'overflow-hidden md:max-h-none!')}
      style={isOpen ? undefined : { maxHeight }}
    >
      {children}
      {isCut && (
        <button
          type="button"
          className="link from-surface absolute inset-x-0 bottom-0 bg-linear-to-t from-55% pt-5 pb-0.5 font-medium"
          onClick={() => setOpen(true)}
        >
          Read the rest
        </button>
      )}
    </div>
  )
}
