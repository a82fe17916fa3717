import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onSingleClick } from '@/components/workspace/answers/presses.ts'
import type { MqmError } from '@/lib/ratings/campaign.ts'
import { categoryKeys, leafOf, MQM_SEVERITIES, sideOf } from '@/lib/ratings/mqm.ts'

/** For the comment, "cannot judge" and going on. */
const RESERVED_KEYS = 'cxn'

interface PaletteProps {
  categories: string[]
  side: MqmError['side']
  onChoose: (category: string, severity: MqmError['severity']) => void
}

/** Gives the selected words their category with one press. Shift makes the error major. */
export function MqmPalette({ categories, side, onChoose }: PaletteProps): ReactNode {
  const [severity, setSeverity] = useState<MqmError['severity']>('minor')
  const keys = categoryKeys(categories, RESERVED_KEYS)
  const leaves = categories.map(leafOf)
  const offered = categories
    .map((category, index) => {
      const isClear = leaves.filter((leaf) => leaf === leaves[index]).length === 1
      return { category, key: keys[index], name: isClear ? leaves[index] : category }
    })
    .filter(({ category }) => sideOf(category) === side)
  const choose = (category: string, { shiftKey }: { shiftKey: boolean }): void =>
    onChoose(category, shiftKey ? 'major' : severity)
  useKeys(
    Object.fromEntries(
      offered.map(({ category, key = '' }) => [
        key,
        (event: KeyboardEvent) => event.repeat || choose(category, event),
      ]),
    ),
  )
  return (
    <>
      <div role="group" aria-label="Severity" className="flex items-center gap-1.5">
        {MQM_SEVERITIES.map((choice) => (
          <Button key={choice} aria-pressed={choice === severity} onClick={() => setSeverity(choice)}>
            {choice}
          </Button>
        ))}
        <p className="text-muted pointer-coarse:hidden text-xs max-sm:hidden">or hold Shift for major</p>
      </div>
      <div
        role="group"
        aria-label="Category"
        className="flex max-h-[34svh] flex-wrap gap-1 overflow-y-auto p-0.5 sm:gap-1.5"
      >
        {offered.map(({ category, key, name }) => (
          <Button
            key={category}
            aria-label={category}
            aria-keyshortcuts={key}
            title={category}
            className="max-w-full max-sm:px-2 max-sm:text-xs"
            onClick={(event) => onSingleClick(() => choose(category, event))(event)}
          >
            <bdi className="truncate">{name}</bdi>
            {key && (
              <span className="pointer-coarse:hidden max-sm:hidden">
                <Key>{key.toUpperCase()}</Key>
              </span>
            )}
          </Button>
        ))}
      </div>
    </>
  )
}
