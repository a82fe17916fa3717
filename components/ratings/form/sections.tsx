import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox, Field } from '@/components/ui/field.tsx'
import { headingOf } from '@/lib/base/format.ts'
import { NO_STRATA } from '@/lib/ratings/dataset-defaults.ts'
import { MAX_PRACTICE } from '@/lib/ratings/options.ts'
import { SCALES, takesChecks } from '@/lib/ratings/scales.ts'
import { type Draft, type Editing, numberInput, textInput } from './draft.ts'

/** A folded part of the form, which says what is set inside it. */
function Part({
  title,
  chosen = [],
  children,
}: {
  title: string
  chosen?: unknown[]
  children: ReactNode
}): ReactNode {
  const said = chosen.filter(Boolean).join(', ')
  return (
    <details>
      <summary className="text-muted w-fit">
        {title}
        {said && <span className="text-ink font-medium">: {said}</span>}
      </summary>
      <div className="mt-3 mb-2 flex flex-col gap-4">{children}</div>
    </details>
  )
}

/** What the chosen scale leaves to the owner. */
export function QuestionFields(editing: Editing): ReactNode {
  const { isOwn, categories, level } = SCALES[editing.draft.scale]
  if (categories) {
    return (
      <Part title="Error categories">
        <Field
          label="Categories"
          hint="One a line. An Omission is marked in the source. Minor Punctuation weighs 0.1, and a Non-translation 25."
        >
          <textarea required dir="auto" rows={8} {...textInput(editing, 'categories')} />
        </Field>
      </Part>
    )
  }
  return (
    isOwn && (
      <>
        <Field label="Question">
          <input required dir="auto" maxLength={300} {...textInput(editing, 'question')} />
        </Field>
        <Field
          label={level === 'nominal' ? 'Choices' : 'Points, from worst to best'}
          hint="Two to ten, one a line. A meaning can follow a colon."
        >
          <textarea required dir="auto" rows={4} {...textInput(editing, 'choices')} />
        </Field>
      </>
    )
  )
}

export function DesignFields({
  hasDocuments,
  canCompare,
  ...editing
}: Editing & { hasDocuments: boolean; canCompare: boolean }): ReactNode {
  const { draft, change } = editing
  const { perItem, documents, sideBySide } = draft
  return (
    <Part
      title="Dividing the work, documents and side by side"
      chosen={[
        perItem && `${perItem} a row`,
        documents && 'documents',
        canCompare && sideBySide && 'side by side',
      ]}
    >
      <Field
        label="People for each row"
        hint="Whoever has a row has all its translations. Left empty, everyone rates everything."
      >
        <input placeholder="Everyone" {...numberInput(editing, 'perItem')} className="control w-36" />
      </Field>
      <Checkbox
        label="Whole documents"
        hint={
          hasDocuments
            ? 'Rated in order, in runs of up to 10 rows. The size then counts these.'
            : 'This dataset names no documents.'
        }
        disabled={!hasDocuments}
        checked={documents}
        onChange={({ target }) => change({ documents: target.checked })}
      />
      <Checkbox
        label="Side by side"
        hint={
          canCompare
            ? 'A row’s translations stand together, with their differences marked.'
            : 'This needs two or more translations.'
        }
        disabled={!canCompare}
        checked={canCompare && sideBySide}
        onChange={({ target }) => change({ sideBySide: target.checked })}
      />
    </Part>
  )
}

function PracticeFields({ draft: { practice, scale }, change }: Editing): ReactNode {
  const { penalty, hidesSource } = SCALES[scale]
  const input = (index: number, key: keyof Draft['practice'][number]): ReturnType<typeof textInput> => ({
    className: 'control',
    value: practice[index]![key] ?? '',
    onChange: ({ target }) =>
      change({ practice: practice.with(index, { ...practice[index]!, [key]: target.value }) }),
  })
  return (
    <>
      {practice.map((_, index) => (
        <fieldset key={index} className="grid min-w-0 gap-3 rounded-md border p-3 sm:grid-cols-2">
          <legend className="px-1 font-medium">Practice item {index + 1}</legend>
          {!hidesSource && (
            <Field label="Its source">
              <textarea required dir="auto" rows={2} {...input(index, 'source')} />
            </Field>
          )}
          <Field label="Its translation">
            <textarea required dir="auto" rows={2} {...input(index, 'translation')} />
          </Field>
          <Field label="Feedback" hint="Shown after the answer.">
            <textarea required dir="auto" rows={2} {...input(index, 'feedback')} />
          </Field>
          {!penalty && (
            <Field label="Expected answer" hint="Optional: a number, or a range such as 4-5.">
              <input {...input(index, 'expected')} />
            </Field>
          )}
          <Button
            once
            look="quiet"
            className="col-span-full justify-self-start"
            onClick={() => change({ practice: practice.toSpliced(index, 1) })}
          >
            Remove practice item {index + 1}
          </Button>
        </fieldset>
      ))}
      <Button
        once
        className="self-start"
        disabled={practice.length >= MAX_PRACTICE}
        onClick={() => change({ practice: [...practice, { source: '', translation: '', feedback: '' }] })}
      >
        Add a practice item
      </Button>
    </>
  )
}

export function CrowdFields(editing: Editing): ReactNode {
  const { crowd, practice, completionCode } = editing.draft
  return (
    <Part
      title="Open link, practice and completion code"
      chosen={[
        +crowd > 0 && `up to ${crowd}`,
        practice.length > 0 && `${practice.length} to practise`,
        completionCode,
      ]}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Places on an open link"
          hint="Each visitor gets their own link, beside the annotators above."
        >
          <input placeholder="No open link" {...numberInput(editing, 'crowd')} />
        </Field>
        <Field label="Completion code" hint="Left empty, each of a crowd gets their own.">
          <input maxLength={100} {...textInput(editing, 'completionCode')} />
        </Field>
      </div>
      <PracticeFields {...editing} />
    </Part>
  )
}

export function WordingFields({
  name,
  facets,
  ...editing
}: Editing & { name: string; facets?: string[] }): ReactNode {
  const { draft, change } = editing
  const scale = SCALES[draft.scale]
  return (
    <Part title={`Title, instructions, ${facets ? 'strata, ' : ''}seed and attention checks`}>
      <Field label="Title" hint="Annotators see it.">
        <input placeholder={name} maxLength={200} {...textInput(editing, 'title')} />
      </Field>
      <Field label="Instructions" hint="Write them in any language. The scale’s anchors are shown as well.">
        <textarea
          dir="auto"
          rows={4}
          className="control"
          value={draft.instructions ?? scale.instructions}
          onChange={({ target }) => change({ instructions: target.value })}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-3">
        {facets && (
          <Field label="Stratify by" hint="Each value gets its share.">
            <select
              className="control"
              value={draft.stratify}
              onChange={({ target }) => change({ stratify: target.value })}
            >
              {[NO_STRATA, ...facets].map((column) => (
                <option key={column} value={column}>
                  {headingOf(column)}
                </option>
              ))}
            </select>
          </Field>
        )}
        <Field label="Seed" hint="The same seed, the same rows.">
          <input {...numberInput(editing, 'seed')} />
        </Field>
        {takesChecks(scale) && (
          <Field label="Attention checks" hint="Damaged copies, never in results.">
            <input {...numberInput(editing, 'checks')} />
          </Field>
        )}
      </div>
    </Part>
  )
}
