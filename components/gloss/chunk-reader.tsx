import Link from 'next/link'
import type { ReactNode } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { Badge } from '@/components/ui/badge.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Passage, Words } from '@/components/ui/passage.tsx'
import { languageName } from '@/lib/base/languages.ts'
import { phraseKey, textOf } from '@/lib/base/words.ts'
import { showChunks, type ShownChunk } from '@/lib/gloss/browse.ts'
import { inputTerm, targetLanguage } from '@/lib/gloss/chunk.ts'
import { readCorrections } from '@/lib/gloss/review/state.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { ChunkBadges, ChunkLines } from './chunk-lines.tsx'
import { occurrencesPage } from './links.ts'
import { Rendering, VerdictBadge } from './term-facts.tsx'

interface ChunkReaderProps extends SampleProps {
  /** For a term of the model's input, by its `phraseKey`, the systems that left it out. */
  dropped?: Record<string, string[]>
  /** Goes under the two texts. */
  children?: ReactNode
}

function TermTable({
  dataset,
  chunk,
  dropped = {},
}: Omit<ChunkReaderProps, 'sample'> & { chunk: ShownChunk }): ReactNode {
  const language = targetLanguage(dataset.manifest)
  const droppedBy = new Map(Object.entries(dropped))
  if (chunk.terms.length === 0) return <p className="text-muted">This chunk has no phrases.</p>
  return (
    <table className="figures [&_:is(th,td)]:text-start! max-md:[&_:is(th,td)]:px-1!">
      <thead>
        <tr>
          {['Phrase', 'In the reference', 'Dictionary', 'Confidence'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chunk.terms.map((term) => {
          const phrase = textOf(chunk.english, term.english)
          const given = inputTerm(chunk, term)
          const systems = given && droppedBy.get(phraseKey(given))
          return (
            <tr key={term.key}>
              <td>
                <Link className="link" prefetch={false} href={occurrencesPage(dataset.name, { phrase })}>
                  <Words language="en">{phrase}</Words>
                </Link>{' '}
                {systems && <Badge tone="bad">Dropped by {systems.join(', ')}</Badge>}
              </td>
              <td>
                <Rendering chunk={chunk} term={term} language={language} />{' '}
                <VerdictBadge verdict={term.verdict} />
              </td>
              <td>{term.found ? <Words language={language}>{term.translation}</Words> : '–'}</td>
              <td>{term.confidence?.toFixed(2) ?? '–'}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

/** One chunk: its lines side by side, its terms, and its bracketed columns as they are stored. */
export async function ChunkReader({
  dataset,
  sample,
  dropped,
  children,
}: ChunkReaderProps): Promise<ReactNode> {
  const corrections = await readCorrections(openWorkspace(), dataset)
  const chunk = (await showChunks(dataset, [sample.id], corrections))[0]!
  const language = targetLanguage(dataset.manifest)
  const columns = [
    ['english_pretranslated', 'en'],
    ['twi_bracketed', language],
    ['english_dictionary', 'en'],
  ] as const
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4">
      <Section title={`English and ${languageName(language)}`} actions={<ChunkBadges chunk={chunk} />}>
        <div>
          <ChunkLines chunk={chunk} language={language} />
        </div>
      </Section>
      {children}
      <Section title="Terms">
        <TermTable dataset={dataset} chunk={chunk} dropped={dropped} />
      </Section>
      <Section title="As stored">
        <dl className="grid gap-x-8 gap-y-3 md:grid-cols-2">
          {columns.map(([column, code]) => (
            <div key={column}>
              <dt className="text-muted text-xs">{column}</dt>
              <dd>
                <Passage language={code}>{chunk.row[column]}</Passage>
              </dd>
            </div>
          ))}
        </dl>
      </Section>
    </div>
  )
}
