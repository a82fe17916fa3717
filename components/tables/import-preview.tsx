'use client'

import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import type { PreviewProps } from '@/components/server/jobs/task-form.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { callApi } from '@/lib/base/api.ts'
import { counted, listed } from '@/lib/base/format.ts'
import { UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import type { ImportPreview as Preview } from '@/lib/tables/preview.ts'
import { ColumnHeading } from './import-column.tsx'

/** So that a word being typed into a field is not tried at each letter. */
const TYPING_PAUSE_MS = 250
/** These change nothing that the preview shows. */
const UNSEEN = ['name', 'overwrite', 'title', 'license', 'attribution']

async function fetchPreview(body: object, signal: AbortSignal): Promise<Preview> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS))
  return callApi<Preview>('/api/tasks/import/preview', { body, signal })
}

/** The first rows as they would be imported, with each column's role and language to change. */
export function ImportPreview({ options, setOptions }: PreviewProps): ReactNode {
  const body = Object.fromEntries(Object.entries(options).filter(([key]) => !UNSEEN.includes(key)))
  const { data, error, isFetching } = useQuery({
    queryKey: ['import-preview', body],
    queryFn: ({ signal }) => fetchPreview(body, signal),
    enabled: 'files' in body,
    placeholderData: keepPreviousData,
    retry: false,
    gcTime: 0,
  })
  if (!('files' in body)) return null

  const choicesOf = (key: string): string[] => (options[key] as string[] | undefined) ?? []
  const chosen = (key: string, column: string): string | undefined =>
    choicesOf(key).find((choice) => choice.slice(0, choice.lastIndexOf('=')) === column)
  const choose = (key: 'role' | 'language', column: string, value: string): void => {
    // Only one column is the source, and one names the document.
    const isRival = (choice: string): boolean =>
      /^(source|document)$/.test(value) && choice.endsWith(`=${value}`)
    const others = choicesOf(key).filter((choice) => choice !== chosen(key, column) && !isRival(choice))
    setOptions({ [key]: [...others, `${column}=${value}`] })
  }
  const isChanged = 'role' in options || 'language' in options
  return (
    <section
      aria-label="Preview"
      aria-busy={isFetching}
      className="flex min-w-0 flex-col gap-2 border-t pt-4"
    >
      <div className="flex min-h-8 flex-wrap items-center gap-x-3">
        <h2 className="font-semibold">Preview</h2>
        <p role="status" className="text-muted flex-1">
          {isFetching
            ? 'Reading the first rows…'
            : data &&
              `${counted(data.columns.length, 'column')}${data.kind ? ` of ${data.kind.toLowerCase()}` : ''}. ${data.splits.length > 1 ? 'Splits' : 'Split'}: ${listed(data.splits)}. Nothing is written yet.`}
        </p>
        {isChanged && (
          <Button look="quiet" onClick={() => setOptions({ role: undefined, language: undefined })}>
            Reset roles and languages
          </Button>
        )}
      </div>
      {error && !isFetching && <Notice tone="warn">{error.message}</Notice>}
      {data && (
        <>
          <div
            role="group"
            aria-label="First rows"
            tabIndex={0}
            className="relative overflow-x-auto rounded-md border"
          >
            <table className="w-full">
              <thead className="bg-wash">
                <tr>
                  {data.columns.map((column) => (
                    <ColumnHeading
                      key={column.name}
                      column={column}
                      role={chosen('role', column.name)?.split('=').at(-1) ?? column.role}
                      onChoose={(key, value) => choose(key, column.name, value)}
                    />
                  ))}
                </tr>
              </thead>
              <tbody>
                {data.rows.map((row, index) => (
                  <tr key={index} className="border-t align-top">
                    {data.columns.map(({ name, language }) => (
                      <td
                        key={name}
                        className={clsx(
                          'px-2 py-1.5',
                          language ? 'min-w-56' : 'text-muted max-w-40 truncate text-xs',
                        )}
                      >
                        {language ? (
                          <Passage language={language} className="line-clamp-3 text-sm!">
                            {String(row[name] ?? '')}
                          </Passage>
                        ) : (
                          <bdi lang={UNKNOWN_LANGUAGE}>{String(row[name] ?? '')}</bdi>
                        )}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <ul className="text-muted list-disc ps-4 text-xs wrap-anywhere empty:hidden">
            {data.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </>
      )}
    </section>
  )
}
