import { clsx } from 'clsx'
import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { seriesColour } from '@/components/ui/colours.ts'
import { Passage } from '@/components/ui/passage.tsx'
import { formatShare } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import { comparesAs, type ShownItem } from '@/lib/mirror/browse.ts'
import { FLAGS } from '@/lib/mirror/flags.ts'
import { type ItemText, type Languages, LETTERS, SIDES } from '@/lib/mirror/item.ts'
import { choicesOf } from '@/lib/mirror/measures.ts'
import { isExcluded } from '@/lib/mirror/pairs.ts'

export function ModelLegend({ items }: { items: ShownItem[] }): ReactNode {
  if (!items.some(({ models }) => models.some(({ native, pivot }) => native ?? pivot))) return null
  return (
    <p className="flex flex-wrap items-center gap-x-3 wrap-anywhere">
      Probability over all rotations:
      {items[0]!.models.map(({ model }, index) => (
        <span key={model}>
          <span
            className="me-1.5 inline-block h-1.5 w-4 rounded-full align-middle"
            style={{ background: seriesColour(index) }}
          />
          {model}
        </span>
      ))}
    </p>
  )
}

interface VersionProps {
  title: string
  language: string
  text?: ItemText
  answer: number
  scores?: { model: string; probabilities?: number[] }[]
}

function Probabilities({
  scores = [],
  option,
}: Pick<VersionProps, 'scores'> & { option: number }): ReactNode {
  return scores.map(({ model, probabilities }, index) => {
    if (!probabilities) return null
    const chosen = choicesOf(probabilities).includes(option)
    return (
      <div key={model} title={model} className="flex items-center gap-2 text-xs tabular-nums">
        <span className="sr-only">
          {model}
          {chosen && ', chosen'}:
        </span>
        <span className="bg-wash h-1.5 flex-1 rounded-full">
          <span
            className={clsx('block h-full rounded-full', !chosen && 'opacity-45')}
            style={{ width: `${100 * probabilities[option]!}%`, background: seriesColour(index) }}
          />
        </span>
        <span className={clsx('w-9 text-end', chosen ? 'font-semibold' : 'text-muted')}>
          {formatShare(probabilities[option]!, 1)}
        </span>
      </div>
    )
  })
}

/** Its rows are those of the card's grid, so that each option stands level with its translations. */
function Version({ title, language, text, answer, scores }: VersionProps): ReactNode {
  return (
    <div className="row-span-full grid min-w-0 content-start gap-y-1.5 px-4 py-3 max-md:row-auto max-md:not-first:border-t md:grid-rows-subgrid md:not-first:border-s">
      <h3 className="text-muted text-xs font-medium">{title}</h3>
      {text ? (
        <Passage language={language}>{[text.passage, text.question].filter(Boolean).join('\n\n')}</Passage>
      ) : (
        <p className="text-muted italic">Not translated yet</p>
      )}
      {text?.options.map((option, index) => (
        <div key={index} className="relative flex gap-2">
          <span
            className={clsx(
              'flex h-5.5 w-7 shrink-0 items-center text-xs',
              index === answer ? 'text-good font-semibold' : 'text-muted',
            )}
          >
            {LETTERS[index]}
            {index === answer && (
              <Check role="img" aria-label="the right answer" className="ms-0.5 size-3.5" />
            )}
          </span>
          <div className="flex min-w-0 flex-1 flex-col">
            <Passage language={language} className="flex-1">
              {option}
            </Passage>
            <Probabilities scores={scores} option={index} />
          </div>
        </div>
      ))}
    </div>
  )
}

export function ItemCard({ item, languages }: { item: ShownItem; languages: Languages }): ReactNode {
  const { key, answer, flags, chrf, roundTrip, models } = item
  return (
    <article className="bg-surface rounded-lg border">
      <header className="flex flex-wrap items-center gap-2 border-b px-4 py-2">
        <h2 className="me-auto font-medium wrap-anywhere">{key}</h2>
        {comparesAs('disagree', item) && <Badge tone="accent">The languages disagree</Badge>}
        {flags.map((flag) => (
          <Badge key={flag} tone="warn">
            {FLAGS[flag]}
          </Badge>
        ))}
        {isExcluded(item) && <Badge>Left out of the results</Badge>}
        {chrf !== undefined && <Badge>chrF {chrf.toFixed(1)}</Badge>}
      </header>
      <div
        className="md:grid md:auto-cols-fr md:grid-flow-col"
        style={{ gridTemplateRows: `repeat(${item.native.options.length + 2}, auto)` }}
      >
        {SIDES.map((side) => (
          <Version
            key={side}
            title={languageName(languages[side])}
            language={languages[side]}
            text={item[side]}
            answer={answer}
            scores={models.map((view) => ({ model: view.model, probabilities: view[side] }))}
          />
        ))}
        {roundTrip && (
          <Version title="Round trip" language={languages.native} text={roundTrip} answer={answer} />
        )}
      </div>
    </article>
  )
}
