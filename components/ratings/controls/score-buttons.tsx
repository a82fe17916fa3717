import { clsx } from 'clsx'
import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import { AnchorList } from '../anchor-list.tsx'
import type { ItemProps } from '../item-props.ts'

const TENS = Array.from({ length: 11 }, (_, tens) => ({
  score: tens * 10,
  key: tens === 10 ? 'A' : `${tens}`,
}))

const CHOICE =
  'border-edge/60 bg-surface hover:bg-wash aria-pressed:border-accent aria-pressed:bg-accent-wash flex min-h-12 min-w-0 touch-manipulation flex-col items-center justify-center gap-1 rounded-lg border px-0.5 py-1.5'

function useScoreKeys(choices: { key: string; score: number }[], onScore: (score: number) => void): void {
  useKeys(Object.assign({}, ...choices.map(({ key, score }) => onKey(key, () => onScore(score)))))
}

export function AnchorButtons({
  worksheet: { scale },
  rating: { score: given },
  onRate,
}: ItemProps): ReactNode {
  const { anchors } = scale
  const onScore = (score: number): void => onRate({ score })
  // Long labels need more room than a phone has in one row.
  const fitsRow = anchors.length <= 5 && anchors.every(({ label }) => label.length <= 8)
  useScoreKeys(
    anchors.map(({ score }) => ({ key: `${score % 10}`, score })),
    onScore,
  )
  return (
    <div
      className={clsx(
        'grid gap-1.5 sm:gap-2',
        fitsRow
          ? 'auto-cols-fr grid-flow-col'
          : 'max-h-[40svh] grid-cols-2 overflow-y-auto p-0.5 sm:grid-cols-3',
      )}
    >
      {anchors.map(({ score, label, meaning }) => (
        <button
          key={score}
          type="button"
          aria-pressed={score === given}
          aria-keyshortcuts={`${score % 10}`}
          aria-label={`${score} ${label}${meaning && `: ${meaning}`}`}
          className={clsx(CHOICE, 'sm:justify-start sm:px-2 sm:py-2.5')}
          onClick={onSingleClick(() => onScore(score))}
        >
          <span
            className={clsx(
              'flex items-center gap-1 font-semibold sm:flex-row sm:gap-2 sm:text-base',
              fitsRow && 'flex-col',
            )}
          >
            <Key>{score}</Key> <bdi className="wrap-anywhere">{label}</bdi>
          </span>
          <span dir="auto" className="text-muted text-xs empty:hidden max-sm:hidden">
            {meaning}
          </span>
        </button>
      ))}
    </div>
  )
}

export function HundredButtons({
  worksheet: { scale },
  rating: { score: given },
  item: { key: item },
  onRate,
}: ItemProps): ReactNode {
  const [slid, setSlid] = useState<{ item: string; score: number }>()
  const value = slid?.item === item ? slid.score : given
  const submit = (score: number): void => {
    setSlid(undefined)
    onRate({ score })
  }
  useScoreKeys(TENS, submit)
  return (
    <>
      <div className="grid grid-cols-6 gap-1 sm:gap-1.5 sm:grid-cols-11">
        {TENS.map(({ score, key }) => (
          <button
            key={score}
            type="button"
            aria-pressed={score === given}
            aria-keyshortcuts={key}
            aria-label={`${score}`}
            className={clsx(CHOICE, 'max-sm:min-h-10 max-sm:flex-row')}
            onClick={onSingleClick(() => submit(score))}
          >
            <span className="font-semibold sm:text-base">{score}</span>
            <span className="text-muted max-sm:pointer-coarse:hidden">
              <Key>{key}</Key>
            </span>
          </button>
        ))}
      </div>
      <form
        className="flex items-center gap-3"
        onSubmit={(event) => {
          event.preventDefault()
          if (value !== undefined) submit(value)
        }}
      >
        <input
          type="range"
          aria-label="Exact score"
          className={clsx('h-8 min-w-0 flex-1', value === undefined && 'opacity-50 grayscale')}
          {...scale.range}
          value={value ?? 50}
          onChange={(event) => setSlid({ item, score: event.target.valueAsNumber })}
          // Here the arrows move the slider, and must not turn the page.
          onKeyDown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
        />
        <Button
          type="submit"
          disabled={value === undefined}
          className="w-36 tabular-nums"
          // The form does the rest.
          onClick={onSingleClick(() => {})}
        >
          Give {value ?? '…'} <Key>Enter</Key>
        </Button>
      </form>
      <AnchorList
        scale={scale}
        className="text-muted grid grid-cols-4 gap-4 text-center text-xs *:first:text-start *:last:text-end max-sm:hidden"
      />
    </>
  )
}
