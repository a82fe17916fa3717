'use client'

import { keepPreviousData, useQuery } from '@tanstack/react-query'
import Link from 'next/link'
import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage, Words } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useDraft } from '@/components/ui/use-draft.ts'
import { CopyButton } from '@/components/workspace/answers/copy-button.tsx'
import { callApi } from '@/lib/base/api.ts'
import { readBrackets } from '@/lib/base/brackets.ts'
import { counted, listed } from '@/lib/base/format.ts'
import { textAttributes } from '@/lib/base/languages.ts'
import { textOf } from '@/lib/base/words.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import type { TermSource } from '@/lib/gloss/apply/options.ts'
import type { BracketedText } from '@/lib/gloss/apply/pasted.ts'
import { targetLanguage } from '@/lib/gloss/chunk.ts'
import { tableOptions } from '@/lib/input/formats.ts'
import { formPage } from '@/lib/server/jobs/job.ts'

const TYPING_PAUSE_MS = 250

const SOURCES: Record<TermSource, string> = {
  both: 'Dictionary, then learned renderings',
  dictionary: 'Dictionary only',
  learned: 'Learned renderings only',
}

/** Options of `gloss apply` that have no bearing on pasted text. */
const FOR_FILES = [
  'files',
  'dictionary',
  'documents',
  'englishColumn',
  'idColumn',
  'overwrite',
  ...Object.keys(tableOptions),
]

function Result({ result, language }: { result: BracketedText; language: string }): ReactNode {
  const { text, spans } = readBrackets(result.text)
  return (
    <>
      <Passage
        language="en"
        data-testid="bracketed"
        className="bg-wash min-h-48 rounded-md px-3 py-2 whitespace-pre-wrap"
      >
        {spans.flatMap((span, index) => [
          text.slice(spans[index - 1]?.end ?? 0, span.start),
          <mark
            key={span.start}
            {...textAttributes(language)}
            className="bg-accent-wash text-accent rounded-sm box-decoration-clone"
          >
            {`<${textOf(text, span)}>`}
          </mark>,
        ])}
        {text.slice(spans.at(-1)?.end ?? 0)}
      </Passage>
      <div className="flex items-start justify-between gap-3">
        <p role="status" className="text-muted min-w-0">
          {counted(spans.length, 'term')} in brackets.
          {result.missing.length > 0 && (
            <>
              {' '}
              Without a translation: <Words language="en">{listed(result.missing, 20)}</Words>.
            </>
          )}
        </p>
        <CopyButton text={() => result.text}>Copy</CopyButton>
      </div>
    </>
  )
}

/** A box in which pasted English gets the dataset's terms, as a model's input does. */
export function ApplyPanel({ dataset: { name, manifest } }: DatasetProps): ReactNode {
  const [text, setText] = useDraft(`apply-text:${name}`, '')
  const [terms, setTerms] = useDraft<TermSource>(`apply-terms:${name}`, 'both')
  const hasText = /\S/.test(text)
  const { data, error, isFetching } = useQuery({
    queryKey: [manifest.hash, 'brackets', terms, text],
    async queryFn({ signal }) {
      // The next keystroke aborts this one.
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))
      return callApi<BracketedText>(datasetApi(name, 'brackets'), { body: { text, terms }, signal })
    },
    enabled: hasText,
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  const folder = `datasets/${name}`
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4">
      <Section
        title="Bracket new English"
        lead={
          <>
            Its noun phrases get this dataset’s terms, as a model’s input does. You can also{' '}
            <Link
              className="link"
              href={`${formPage('gloss apply')}?${new URLSearchParams({ dataset: folder })}`}
            >
              give a file or another dictionary
            </Link>
            .
          </>
        }
        actions={
          <select
            aria-label="Terms"
            className="control"
            value={terms}
            onChange={({ target }) => setTerms(target.value as TermSource)}
          >
            {Object.entries(SOURCES).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        }
      >
        <div className="grid items-start gap-4 md:grid-cols-2">
          <Field label="English">
            <textarea
              {...textAttributes('en')}
              className="control passage field-sizing-content max-h-[60dvh] min-h-48 py-2"
              placeholder="Paste text or Markdown"
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </Field>
          <div aria-busy={isFetching} className="flex min-w-0 flex-col gap-1 aria-busy:opacity-60">
            <h3 className="font-medium">With terms</h3>
            {error ? (
              <Notice tone="bad">{error.message}</Notice>
            ) : hasText && data ? (
              <Result result={data} language={targetLanguage(manifest)} />
            ) : (
              <p className="bg-wash text-muted min-h-48 rounded-md px-3 py-2">It appears here as you type.</p>
            )}
          </div>
        </div>
      </Section>
      {hasText && !error && (
        <Section
          title="Translate it"
          lead="A model translates around the terms, and the result says which it dropped."
        >
          <TaskForm
            command="gloss apply"
            fixed={{ text, terms, dataset: folder }}
            omit={[...FOR_FILES, 'language', 'translatorFile']}
            needed={['translator']}
            submitLabel="Translate"
          />
        </Section>
      )}
    </div>
  )
}
