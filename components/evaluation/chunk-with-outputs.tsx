import type { ReactNode } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { ChunkReader } from '@/components/gloss/chunk-reader.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { groupBy } from '@/lib/base/collections.ts'
import { counted } from '@/lib/base/format.ts'
import { phraseKey, textOf } from '@/lib/base/words.ts'
import type { RowOutput } from '@/lib/evaluation/row-outputs.ts'
import { evenlySpaced, locateTerms } from '@/lib/gloss/evaluation.ts'
import { DroppedWords } from './dropped-words.tsx'
import { OutputFacts } from './output-facts.tsx'
import { outputsOfRow } from './row-outputs.ts'

function withTermsMarked(output: RowOutput): ReactNode[] {
  const text = evenlySpaced(output.text)
  const spans = locateTerms(output.terms!.given, text).filter((span) => span !== undefined)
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

function SystemOutput({ output }: { output: RowOutput }): ReactNode {
  const { name, direction } = output.system
  const { language } = direction.target
  const { given: terms, dropped } = output.terms!
  return (
    <li className="flex flex-col gap-1.5 py-3 first:pt-0 last:pb-0">
      <p className="flex flex-wrap items-center gap-x-2">
        <OutputFacts name={name} output={output} />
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
  const drops = found.flatMap(({ system, terms }) =>
    [...new Set(terms!.dropped.map(phraseKey))].map((key) => ({ key, name: system.name })),
  )
  const byTerm = [...groupBy(drops, ({ key }) => key)]
  return Object.fromEntries(byTerm.map(([key, own]) => [key, own.map(({ name }) => name)]))
}

/** The term view of a chunk, with each system's translation and the terms that it dropped. */
export async function ChunkWithOutputs({ dataset, sample }: SampleProps): Promise<ReactNode> {
  const { found, failures } = await outputsOfRow(dataset, sample)
  return (
    <ChunkReader dataset={dataset} sample={sample} dropped={droppersOf(found)}>
      {failures.length > 0 && <Notice tone="warn">{failures.join('\n')}</Notice>}
      {found.length > 0 && (
        <Section
          title="Systems’ translations"
          lead={
            found.some(({ terms }) => terms!.given.length > 0)
              ? 'The input’s terms are underlined where they were carried over.'
              : 'This chunk’s input has no terms to carry over.'
          }
        >
          <ul aria-label="Systems" className="divide-y">
            {found.map((entry) => (
              <SystemOutput key={entry.system.id} output={entry} />
            ))}
          </ul>
        </Section>
      )}
    </ChunkReader>
  )
}
