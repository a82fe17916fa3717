import { type ReactNode, useMemo } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onKey } from '@/components/workspace/answers/presses.ts'
import type { ErrorSpan, Severity } from '@/lib/ratings/campaign.ts'
import { markStretch, piecesOf, tapPiece } from '@/lib/ratings/spans.ts'
import { ItemForm } from '../item-form.tsx'
import type { ControlProps, ItemProps } from '../item-props.ts'
import { SEVERITY_STYLES } from '../severity.ts'
import { HundredButtons } from './score-buttons.tsx'
import { WordToolbar } from './word-toolbar.tsx'

const NO_SPANS: ErrorSpan[] = []

function ErrorTools({ rating: { omission }, onNote }: ItemProps): ReactNode {
  const choose = (severity: Severity | undefined): void => onNote({ omission: severity })
  useKeys(
    onKey('O', () => choose(omission === undefined ? 'minor' : omission === 'minor' ? 'major' : undefined)),
  )
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <p className="text-muted">
        Tap a word, or drag over several, for{' '}
        <span className={`text-ink ${SEVERITY_STYLES.minor}`}>minor</span>. Tap it again for{' '}
        <span className={`text-ink ${SEVERITY_STYLES.major}`}>major</span>, and again to clear.
      </p>
      <div role="group" aria-label="Is anything left out?" className="flex items-center gap-1.5">
        Left out <Key>O</Key>
        {([undefined, 'minor', 'major'] as const).map((severity) => (
          <Button
            key={severity ?? 'none'}
            aria-pressed={omission === severity}
            onClick={() => choose(severity)}
          >
            {severity ?? 'nothing'}
          </Button>
        ))}
      </div>
    </div>
  )
}

/** Error spans, then a score. */
export function SpanControl(props: ControlProps): ReactNode {
  const { item, rating, differences = [], onNote } = props
  const { spans = NO_SPANS } = rating
  const { text } = item.translation
  const pieces = useMemo(() => piecesOf(text, spans), [text, spans])
  const change = (changed: ErrorSpan[]): void => onNote({ spans: changed.length > 0 ? changed : undefined })
  const translation = (
    <WordToolbar
      key={item.key}
      label="Words to mark as errors"
      side={item.translation}
      pieces={pieces}
      layers={differences}
      onTap={(piece) => change(tapPiece(spans, piece))}
      onStretch={(stretch) => change(markStretch(text, spans, stretch))}
    />
  )
  return (
    <ItemForm {...props} translation={translation} tools={<ErrorTools {...props} />}>
      <HundredButtons {...props} />
    </ItemForm>
  )
}
