import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import { languageName } from '@/lib/base/languages.ts'
import { type Span, textOf } from '@/lib/base/words.ts'
import type { ReviewedChunk } from '@/lib/gloss/review/verdicts.ts'
import { TermFacts } from '../term-facts.tsx'
import { linesOfChunk, type TermSide, TermText } from '../term-text.tsx'
import { WordPicker } from './word-picker.tsx'

interface TermJudgeProps {
  chunk: ReviewedChunk
  language: string
  /** The queue's term. The reviewer may turn to another on its line. */
  termKey: string
  /** Where a phrase was bracketed when the dataset was built. */
  builtSpanOf: (english: Span) => Span | undefined
  /** Gives a phrase its span, or none. */
  onRule: (english: Span, twi: Span | null) => void
  onStep: (by: number) => void
}

/** Which side the reviewer is choosing words on. The Twi is chosen for a phrase. */
type Picking = { side: 'english' } | { side: 'twi'; english: Span; initial?: Span | null }

interface Action {
  label: string
  key: string
  run?: () => void
}

function Actions({ actions, onStep }: { actions: Action[]; onStep: (by: number) => void }): ReactNode {
  useKeys({
    ...Object.assign({}, ...actions.map(({ key, run }) => onKey(key, () => run?.()))),
    ArrowLeft: () => onStep(-1),
    ArrowRight: () => onStep(1),
  })
  return (
    <div className="bg-paper sticky bottom-0 grid grid-cols-2 gap-2 py-2 sm:grid-cols-4">
      {actions.map(({ label, key, run }) => (
        <Button key={key} className="min-h-12 text-base" disabled={!run} onClick={run && onSingleClick(run)}>
          {label} <Key>{key}</Key>
        </Button>
      ))}
    </div>
  )
}

/** One line in both languages, and what can be done to its terms. */
export function TermJudge({
  chunk,
  language,
  termKey,
  builtSpanOf,
  onRule,
  onStep,
}: TermJudgeProps): ReactNode {
  const [turnedTo, turnTo] = useState<string>()
  const [picking, setPicking] = useState<Picking>()
  const line = linesOfChunk(chunk).find(({ terms }) => terms.some(({ key }) => key === termKey))!
  const term =
    line.terms.find(({ key }) => key === turnedTo) ?? line.terms.find(({ key }) => key === termKey)!
  const offered = term.bracketed ? term.twi : builtSpanOf(term.english)

  function rule(english: Span, twi: Span | null): void {
    setPicking(undefined)
    turnTo(undefined)
    onRule(english, twi)
  }

  const actions: Action[] = [
    { label: 'Accept', key: 'A', run: offered ? () => rule(term.english, offered) : undefined },
    { label: offered ? 'Reject' : 'Leave without', key: 'R', run: () => rule(term.english, null) },
    {
      label: offered ? 'Move' : 'Mark its words',
      key: 'M',
      run: () => setPicking({ side: 'twi', english: term.english, initial: term.twi }),
    },
    { label: 'Add a term', key: 'N', run: () => setPicking({ side: 'english' }) },
  ]

  function sideOf(side: TermSide, code: string): ReactNode {
    if (picking?.side === side) {
      const next = (span: Span): void =>
        picking.side === 'twi' ? rule(picking.english, span) : setPicking({ side: 'twi', english: span })
      const question =
        picking.side === 'twi'
          ? `Which words translate “${textOf(chunk.english, picking.english)}”?`
          : 'Which English words are the term?'
      const initial = picking.side === 'twi' ? picking.initial : undefined
      return (
        <WordPicker
          text={chunk[side]}
          line={line[side]}
          language={code}
          initial={initial}
          question={question}
          onPick={next}
          onCancel={() => setPicking(undefined)}
        />
      )
    }
    const isOfTerm = !picking || (picking.side === 'twi' && picking.english === term.english)
    return (
      <Passage language={code} className="text-lg leading-9">
        <TermText
          chunk={chunk}
          line={line}
          side={side}
          lit={isOfTerm ? [term.key] : []}
          propsOf={({ key }) =>
            picking
              ? {}
              : {
                  tabIndex: side === 'english' ? 0 : -1,
                  onFocus: () => turnTo(key),
                  onClick: () => turnTo(key),
                }
          }
        />
      </Passage>
    )
  }

  return (
    <>
      <div className="bg-surface flex flex-col gap-3 rounded-lg border p-3 sm:p-4">
        <div aria-live="polite" aria-atomic data-testid="term" className="border-b pb-3">
          <TermFacts chunk={chunk} term={term} language={language} />
        </div>
        <div className="grid gap-x-8 gap-y-3 md:grid-cols-2">
          {(
            [
              ['english', 'en'],
              ['twi', language],
            ] as const
          ).map(([side, code]) => (
            <section key={side} aria-label={languageName(code)} className="min-w-0">
              <h3 className="text-muted mb-1 text-xs">{languageName(code)}</h3>
              {sideOf(side, code)}
            </section>
          ))}
        </div>
      </div>
      {!picking && <Actions actions={actions} onStep={onStep} />}
    </>
  )
}
