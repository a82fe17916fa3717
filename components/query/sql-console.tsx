'use client'

import { useMutation } from '@tanstack/react-query'
import { useSearchParams } from 'next/navigation'
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { ReadFailure } from '@/components/dataset/read-failure.tsx'
import { Button, Key } from '@/components/ui/button.tsx'
import { Loading, Notice } from '@/components/ui/status.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { useDraft } from '@/components/ui/use-draft.ts'
import type { Manifest } from '@/lib/dataset/manifest.ts'
import { runTyped } from '@/lib/query/console.ts'
import { Engine } from '@/lib/query/engine.ts'
import { identifier, tablesOf } from '@/lib/query/sql.ts'
import { ResultActions } from './result-actions.tsx'
import { SqlResult } from './sql-result.tsx'

/** The engine's words when one of the dataset's files does not arrive. */
const FILE_FAULT = /Failed to open file|Range request|NetworkError|XMLHttpRequest/

const MAX_ROWS = 1000
/** The server would refuse a much longer address on a reload. */
const MAX_LENGTH_IN_URL = 1500

interface Draft {
  text: string
  /** The queries in the URL that it stands in for. */
  from: (string | null)[]
}

function exampleSql({ facets: [facet], measures: [measure] }: Manifest): string {
  if (!facet) return 'SELECT *\nFROM data\nLIMIT 10'
  const mean = measure ? `, round(avg(${identifier(measure)}), 1) AS mean` : ''
  return `SELECT ${identifier(facet)}, count(*) AS count${mean}\nFROM samples\nGROUP BY ALL\nORDER BY count DESC`
}

/** Has an engine of its own, so that a query can be stopped, and cannot disturb the other pages. */
export function SqlConsole({ dataset }: DatasetProps): ReactNode {
  const inUrl = useSearchParams().get('sql')
  const [draft, setDraft] = useDraft<Draft | null>(`sql:${dataset.manifest.hash}`, null)
  // A link to another query than the one that the draft began from is followed.
  const isDrafted = draft && (inUrl === null || draft.from.includes(inUrl))
  const sql = isDrafted ? draft.text : (inUrl ?? exampleSql(dataset.manifest))
  const engine = useRef<Engine>(undefined)
  const { mutate, data, error, isPending } = useMutation({
    async mutationFn(text: string) {
      setDraft({ text, from: [inUrl, text] })
      changeUrl({ sql: text.length > MAX_LENGTH_IN_URL ? '' : text }, 'replace')
      const start = performance.now()
      const running = (engine.current ??= new Engine(dataset))
      const result = await runTyped(running, text, MAX_ROWS)
      return { engine: running, result, milliseconds: Math.round(performance.now() - start) }
    },
  })
  function stop(): void {
    engine.current?.stop()
    engine.current = undefined
  }
  useEffect(() => stop, [])

  function runOnShortcut({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === 'Enter' && (ctrlKey || metaKey) && !isPending) mutate(sql)
  }
  const [, , ...further] = tablesOf(dataset.manifest)
  return (
    <div className="flex h-full flex-col gap-3 p-4">
      <textarea
        aria-label="SQL"
        value={sql}
        rows={6}
        spellCheck={false}
        onChange={({ target }) => setDraft({ text: target.value, from: [inUrl] })}
        onKeyDown={runOnShortcut}
        className="control shrink-0 py-2 font-mono"
      />
      <div className="flex flex-wrap items-center gap-3">
        {isPending ? (
          <Button onClick={stop}>Cancel</Button>
        ) : (
          <Button look="primary" onClick={() => mutate(sql)}>
            Run <Key>Ctrl ↵</Key>
          </Button>
        )}
        <p className="text-muted min-w-60 flex-1">
          DuckDB runs in this browser. <code className="text-ink">samples</code> is the index, and is quick;{' '}
          <code className="text-ink">data</code> has the full text, and fetches the columns that you name.
          {further.map(({ name }) => (
            <span key={name}>
              {' '}
              There is also <code className="text-ink">{name}</code>.
            </span>
          ))}
        </p>
      </div>
      {isPending && <Loading>Running…</Loading>}
      {error &&
        (FILE_FAULT.test(error.message) ? (
          <ReadFailure
            dataset={dataset}
            error={{ message: 'One of the dataset’s files could not be fetched.' }}
            retry={() => mutate(sql)}
          />
        ) : (
          <Notice tone="bad">{error.message}</Notice>
        ))}
      {data && (
        <SqlResult {...data}>{data.result.isKept && <ResultActions dataset={dataset} {...data} />}</SqlResult>
      )}
    </div>
  )
}
