import Link from 'next/link'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Page, Section } from '@/components/ui/page.tsx'
import { Passage, Words } from '@/components/ui/passage.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import { UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import { EXPORT_FORMAT_NAMES, EXPORT_FORMATS } from '@/lib/dataset/export-formats.ts'
import type { Review } from '@/lib/gloss/review/store.ts'
import type { VerdictRow } from '@/lib/gloss/review/verdict-table.ts'
import { strandedReviews } from '@/lib/gloss/stranded.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { reviewPage } from '../links.ts'
import { VerdictBadge } from '../term-facts.tsx'

const MAX_SHOWN = 200

const titleOf = (name: string | undefined): string => `Review of ${name ?? 'an earlier dataset'}`

export function VerdictDownloads({ review }: { review: string }): ReactNode {
  return (
    <Section
      title="Export verdicts"
      lead="A row for each verdict of each reviewer, with its text and what became of it."
    >
      <div className="flex flex-wrap gap-2">
        {EXPORT_FORMAT_NAMES.map((format) => (
          <a
            key={format}
            className={buttonClass()}
            href={`/api${reviewPage(review)}/verdicts?format=${format}`}
          >
            {EXPORT_FORMATS[format].label}
          </a>
        ))}
      </div>
    </Section>
  )
}

/** For the home page: the reviews whose dataset is gone. */
export async function StrandedReviews(): Promise<ReactNode> {
  const reviews = await strandedReviews(openWorkspace())
  if (reviews.length === 0) return null
  return (
    <Section title="Reviews without a dataset" lead="Their verdicts are kept, and can be exported.">
      <ul className="flex flex-col gap-1">
        {reviews.map(({ id, name, verdicts }) => (
          <li key={id}>
            <Link className="link wrap-anywhere" href={reviewPage(id)}>
              {titleOf(name)}
            </Link>{' '}
            <span className="text-muted">{counted(verdicts, 'verdict')}</span>
          </li>
        ))}
      </ul>
    </Section>
  )
}

export function StrandedVerdicts({ review, rows }: { review: Review; rows: VerdictRow[] }): ReactNode {
  const stranded = rows.filter(({ status }) => status === 'stranded')
  const { name, language = UNKNOWN_LANGUAGE } = review.builds[0]!
  return (
    <Page
      title={titleOf(name)}
      lead={`Stranded by a rebuild or a deletion: ${formatCount(stranded.length)} of ${counted(rows.length, 'verdict')}. They hold again in a dataset with the same lines and brackets: build it under the same name, or continue this review from its Review tab.`}
    >
      <VerdictDownloads review={review.id} />
      <ul aria-label="Stranded verdicts" className="empty:hidden">
        {stranded.slice(0, MAX_SHOWN).map(({ reviewer, verdict, term, built, english, twi }, index) => (
          <li key={index} className="grid gap-x-8 gap-y-1 border-t py-2 md:grid-cols-2">
            <p className="text-muted col-span-full wrap-anywhere">
              <VerdictBadge verdict={verdict} /> by <bdi>{reviewer ?? 'the owner'}</bdi>
              {built && verdict !== 'accepted' && (
                <>
                  , in place of <Words language={language}>{built}</Words>
                </>
              )}
              {english === null && ` at ${term}, whose text was not kept`}
            </p>
            <Passage language="en">{english}</Passage>
            <Passage language={language}>{twi}</Passage>
          </li>
        ))}
      </ul>
      {stranded.length > MAX_SHOWN && (
        <p className="text-muted">The first {MAX_SHOWN} are shown. An export has all.</p>
      )}
    </Page>
  )
}
