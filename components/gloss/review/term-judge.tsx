import { type ReactNode, useState } from 'react'
import { Button, Key } from '@/components/ui/button.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { useKeys } from '@/components/ui/use-keys.ts'
import { AnswerBar } from '@/components/workspace/answers/answer-bar.tsx'
import { onKey, onSingleClick } from '@/components/workspace/answers/presses.ts'
import type { Span } from '@/lib/base/words.ts'
import type { ReviewedChunk } from '@/lib/gloss/review/verdicts.ts'
import { TermFacts } from '../term-facts.tsx'
import { linesOfChunk, type TermSide, TermText } from '../term-text.tsx'
import { LinePanes } from './line-panes.tsx'
import { type Picking, WordPicker } from './word-picker.tsx'

interface TermJudgeProps {
  chunk: ReviewedChunk
  language: string
  /** The queue's term. The reviewer may turn to another on its line. */
  termKey: string
  /** Gives a phrase its span, or none. */
  onRule: (english: Span, twi: Span | null) => void
  onStep: (by: number) => void
}

interface Action {
  label: string
  key: string
  run?: () => void
}

interface ActionsProps {
  actions: Action[]
  onStep: (by: number) => void
  onTurn: (by: number) => void
}

function Actions({ actions, onStep, onTurn }: ActionsProps): ReactNode {
  useKeys({
    ...Object.assign({}, ...actions.map(({ key, run }) => onKey(key, () => run?.()))),
    ArrowLeft: () => onStep(-1),
    ArrowRight: () => onStep(1),
    ArrowUp: () => onTurn(-1),
    ArrowDown: () => onTurn(1),
  })
  return (
    <AnswerBar aria-label="Verdict">
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {actions.map(({ label, key, run }) => (
          <Button
            key={key}
            className="min-h-11 text-base"
            disabled={!run}
            onClick={run && onSingleClick(run)}
          >
            {label} <Key>{key}</Key>
          </Button>
        ))}
      </div>
    </AnswerBar>
  )
}

/** One line in both languages, and what can be done to its terms. */
export function TermJudge({ chunk, language, termKey, onRule, onStep }: TermJudgeProps): ReactNode {
  // Reset by hand, since a new `key` would take the focus from the button that was just pressed.
  const [state, setState] = useState<{ termKey: string; turnedTo?: string; picking?: Picking }>({ termKey })
  if (state.termKey !== termKey) setState({ termKey })
  const { turnedTo, picking } = state.termKey === termKey ? state : {}
  const turnTo = (key: string): void => setState({ termKey, turnedTo: key })
  const pick = (next?: Picking): void => setState({ termKey, turnedTo, picking: next })

  const line = linesOfChunk(chunk).find(({ terms }) => terms.some(({ key }) => key === termKey))!
  const term =
    line.terms.find(({ key }) => key === turnedTo) ?? line.terms.find(({ key }) => key === termKey)!
  // Words that have gone to another term come back only by a move, which says whose they are.
  const offered = term.bracketed ? term.twi : term.takenBy ? undefined : term.former

  function rule(english: Span, twi: Span | null): void {
    setState({ termKey })
    onRule(english, twi)
  }

  if (picking) {
    return (
      <WordPicker
        key={picking.side}
        chunk={chunk}
        line={line}
        language={language}
        picking={picking}
        onPick={(span) =>
          picking.side === 'twi' ? rule(picking.english, span) : pick({ side: 'twi', english: span })
        }
        onCancel={() => pick()}
      />
    )
  }

  const actions: Action[] = [
    { label: 'Accept', key: 'A', run: offered ? () => rule(term.english, offered) : undefined },
    { label: offered ? 'Reject' : 'Leave without', key: 'R', run: () => rule(term.english, null) },
    {
      label: offered ? 'Move' : 'Mark its words',
      key: 'M',
      run: () => pick({ side: 'twi', english: term.english, initial: term.twi ?? term.former }),
    },
    { label: 'Add a term', key: 'N', run: () => pick({ side: 'english' }) },
  ]
  const sideOf = (side: TermSide, code: string): ReactNode => (
    <Passage language={code} className="text-base leading-7 sm:text-lg sm:leading-9">
      <TermText
        chunk={chunk}
        line={line}
        side={side}
        lit={[term.key]}
        propsOf={({ key }) => ({ onClick: () => turnTo(key) })}
      />
    </Passage>
  )
  return (
    <>
      <LinePanes
        language={language}
        heading={<TermFacts chunk={chunk} term={term} language={language} />}
        english={sideOf('english', 'en')}
        twi={sideOf('twi', language)}
      />
      <Actions
        actions={actions}
        onStep={onStep}
        onTurn={(by) => turnTo(line.terms.at((line.terms.indexOf(term) + by) % line.terms.length)!.key)}
      />
    </>
  )
}
