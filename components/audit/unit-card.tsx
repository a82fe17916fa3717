import { clsx } from 'clsx'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Marked } from '@/components/ui/marked.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import type { Decision } from '@/lib/audit/decisions.ts'
import { FLAG_LABELS } from '@/lib/audit/flags.ts'
import type { ListedUnit } from '@/lib/audit/review.ts'
import { textLabel } from '@/lib/base/languages.ts'
import { samplePage, withQuery } from '@/lib/dataset/links.ts'
import type { TextColumn } from '@/lib/dataset/manifest.ts'
import { UnitEditor } from './unit-editor.tsx'

interface UnitCardProps {
  unit: ListedUnit
  texts: TextColumn[]
  dataset?: string
  decision?: Decision & { by?: string }
  isCurrent: boolean
  isEditing: boolean
  onChoose: () => void
  onEdit: (isOn: boolean) => void
  onDecide: (decision: Decision) => void
}

const VERDICTS = { keep: ['Kept', 'good'], drop: ['Dropped', 'bad'], edit: ['Edited', 'accent'] } as const
const COLUMNS = 'grid gap-x-6 gap-y-2 md:grid-cols-2'
const LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Arabic}\p{N}]`

/** Damage is marked wherever it stands, and anything else only as a whole word. */
function marksIn({ findings }: ListedUnit, column: string): RegExp | undefined {
  const patterns = findings.flatMap(({ flag, marks }) =>
    (marks?.[column] ?? []).map((mark) => {
      const literal = mark.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
      return flag === 'damaged' ? literal : `(?<!${LETTER})${literal}(?!${LETTER})`
    }),
  )
  return patterns.length > 0 ? new RegExp(patterns.join('|'), 'gu') : undefined
}

function RowName({ dataset, id, line = 0 }: { dataset?: string; id: string; line?: number }): ReactNode {
  const name = line ? `${id}, line ${line}` : id
  if (!dataset) return <span className="wrap-anywhere">{name}</span>
  return (
    <Link
      className="link wrap-anywhere"
      prefetch={false}
      href={withQuery(samplePage(dataset, id), line ? `line=${line}` : '')}
    >
      {name}
    </Link>
  )
}

function Evidence({ unit, texts, dataset }: Pick<UnitCardProps, 'unit' | 'texts' | 'dataset'>): ReactNode {
  return unit.findings.map(({ flag, column, note, marks, twinRow }, index) => {
    const text = texts.find((each) => each.column === column)
    const lacksPartners =
      ['misaligned', 'cut-short'].includes(flag) && Object.values(marks ?? {}).flat().length > 0
    return (
      <div key={index} className="text-muted">
        <Badge tone="warn">{FLAG_LABELS[flag]}</Badge> {text && `${textLabel(text)}: `}
        {note} {lacksPartners && 'The marked words found no partner.'}
        {twinRow && <RowName dataset={dataset} id={twinRow.id} />}
        {twinRow?.texts && (
          <div className={clsx(COLUMNS, 'bg-wash mt-1 rounded px-2 py-1')}>
            {texts.map(({ column, language }, side) => (
              <Passage key={column} language={language}>
                {twinRow.texts![side]}
              </Passage>
            ))}
          </div>
        )}
      </div>
    )
  })
}

export function UnitCard(props: UnitCardProps): ReactNode {
  const { unit, texts, dataset, decision, isCurrent, isEditing, onChoose, onEdit, onDecide } = props
  const verdict = decision?.verdict
  return (
    <li
      aria-current={isCurrent || undefined}
      onPointerDown={onChoose}
      onFocus={onChoose}
      className={clsx(
        'flex scroll-my-16 flex-col gap-2 rounded-md border p-3',
        isCurrent && 'border-accent ring-accent ring-1',
      )}
    >
      <div className="text-muted flex flex-wrap items-center gap-x-3 gap-y-1 text-xs">
        <span className="text-ink font-medium tabular-nums">Suspicion {unit.suspicion.toFixed(2)}</span>
        <RowName dataset={dataset} id={unit.id} line={unit.line} />
        {verdict && <Badge tone={VERDICTS[verdict][1]}>{VERDICTS[verdict][0]}</Badge>}
        {decision?.by}
      </div>
      {isEditing ? (
        <UnitEditor
          unit={unit}
          texts={texts}
          edits={decision?.texts}
          onSave={onDecide}
          onCancel={() => onEdit(false)}
        />
      ) : (
        <div className={clsx(COLUMNS, verdict === 'drop' && 'text-muted line-through')}>
          {texts.map(({ column, language }, side) => (
            <Passage key={column} language={language} className="min-w-0 wrap-anywhere">
              {decision?.texts?.[column] ?? (
                <Marked text={unit.texts[side]!} expression={marksIn(unit, column)} />
              )}
            </Passage>
          ))}
        </div>
      )}
      <div className="flex flex-wrap items-end gap-2">
        <div className="flex min-w-0 flex-1 basis-72 flex-col gap-1">
          <Evidence unit={unit} texts={texts} dataset={dataset} />
        </div>
        {!isEditing && (
          <div className="flex gap-1.5">
            <Button
              look="quiet"
              className={clsx(!verdict && 'invisible', 'max-md:order-last')}
              onClick={() => onDecide({})}
            >
              Undo
            </Button>
            <Button aria-pressed={verdict === 'keep'} onClick={() => onDecide({ verdict: 'keep' })}>
              Keep
            </Button>
            <Button aria-pressed={verdict === 'drop'} onClick={() => onDecide({ verdict: 'drop' })}>
              Drop
            </Button>
            <Button aria-pressed={verdict === 'edit'} onClick={() => onEdit(true)}>
              Edit
            </Button>
          </div>
        )}
      </div>
    </li>
  )
}
