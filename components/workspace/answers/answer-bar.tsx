import type { ComponentProps, ReactNode } from 'react'

/**
 * Holds the buttons that answer at the foot of the screen, in the same place for every item. Its parent must be a
 * flex column that reaches the foot of the page, with the side padding `px-3 sm:px-4`.
 */
export function AnswerBar(props: Omit<ComponentProps<'div'>, 'className'>): ReactNode {
  return (
    <div
      role="group"
      className="bg-paper bottom-0 z-10 order-last -mx-3 mt-auto flex touch-manipulation flex-col gap-1.5 border-t px-3 py-2 sm:-mx-4 sm:gap-2 sm:px-4 sm:py-3 [@media(min-height:22rem)]:sticky"
      {...props}
    />
  )
}
