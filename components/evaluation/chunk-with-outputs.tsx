import type { ReactNode } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ChunkReader } from '@/components/gloss/chunk-reader.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { groupBy } from '@/lib/base/collections.ts'
import { counted } from '@/lib/base/format.ts'
import { phraseKey, textOf } from '@/lib/base/words.ts'
import { outputsFor, type RowOutput } from '@/lib/evaluation/attached-outputs.ts'
import { locateTerms, plainOutput } from '@/lib/evaluation/chunk-score.ts'
import type { ScoredOutput } from '@/lib/evaluation/score.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { DroppedWords } from './dropped-words.tsx'
import { OutputFacts } from './output-facts.tsx'

function withTermsMarked({ translation, terms }: ScoredOutput): ReactNode[] {
  const text = plainOutput(translation)
  const spans = locateTerms(terms, text).filter((span) => span !== undefined)
  const parts: ReactNode[] = []
  let end = 0
  for (const span of spans.sort((one, other) => one.start - other.start)) {
    parts.push(
      text.slice(end, span.start),
      <mark key={span.start} className="bg-good-wash decoration-good underline underline-offset-4">
        {textOf(text, span)}
      </mark>,
    )
    end = span.end
  }
  return [...parts, text.slice(end)]
}

function SystemOutput({ system, output }: RowOutput): ReactNode {
  const { language } = system.direction.target
  const { terms, dropped } = output
  return (
    <li className="flex flex-col gap-1.5 py-3 first:pt-0 last:pb-0">
      <p className="flex flex-wrap items-center gap-x-2">
        <OutputFacts name={system.name} score={output} />
        {terms.length > 0 && (
          <span className="text-muted">
            · {terms.length - dropped.length} of {counted(terms.length, 'term')} carried over
          </span>
        )}
      </p>
      <Passage language={language}>{withTermsMarked(output)}</Passage>
      <DroppedWords label="Dropped:" terms={dropped} language={language} />
    </li>
  )
}

/** The systems that dropped each term, by its `phraseKey`. */
function droppersOf(found: readonly RowOutput[]): Record<string, string[]> {
  const drops = found.flatMap(({ system, output }) =>
    [...new Set(output.dropped.map(phraseKey))].map((key) => ({ key, name: system.name })),
  )
  const byTerm = [...groupBy(drops, ({ key }) => key)]
  return Object.fromEntries(byTerm.map(([key, own]) => [key, own.map(({ name }) => name)]))
}

/** The term view of a chunk, with each system's translation and the terms that it dropped. */
export async function ChunkWithOutputs({ dataset, sample }: SampleProps): Promise<ReactNode> {
  const { found, failures } = await outputsFor(openWorkspace(), dataset, [sample.id])
  return (
    <ChunkReader dataset={dataset} sample={sample} dropped={droppersOf(found)}>
      {failures.length > 0 && <Notice tone="warn">{failures.join('\n')}</Notice>}
      {found.length > 0 && (
        <Section
          title="Systems’ translations"
          lead={
            found.some(({ output }) => output.terms.length > 0)
              ? 'The input’s terms are underlined where they were carried over.'
              : 'This chunk’s input has no terms to carry over.'
          }
        >
          <ul aria-label="Systems" className="divide-y">
            {found.map((entry) => (
              <SystemOutput key={entry.system.id} {...entry} />
            ))}
          </ul>
        </Section>
      )}
    </ChunkReader>
  )
}
