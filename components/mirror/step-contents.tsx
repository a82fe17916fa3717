import type { ReactNode } from 'react'
import { ProgressBar } from '@/components/ui/status.tsx'
import { counted, formatCount } from '@/lib/base/format.ts'
import { languageName } from '@/lib/base/languages.ts'
import { describeDesign, describePower, describeSet, historyOf } from '@/lib/mirror/describe.ts'
import { isMirror, type Study } from '@/lib/mirror/design.ts'
import { itemsPage, reportPage, studyApi } from '@/lib/mirror/pages.ts'
import { describeRatings } from '@/lib/mirror/report/sentences.ts'
import { auditTable } from '@/lib/mirror/report/tables.ts'
import { describeTranslation } from '@/lib/mirror/report/translation.ts'
import type { StudyStatus } from '@/lib/mirror/status.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { Facts, History, Lines } from './design-record.tsx'
import { FigureTable } from './figure-table.tsx'
import type { StepAction } from './step-actions.tsx'

interface Step {
  title: string
  lead: string
  done?: boolean
  /** The study can reach a verdict without it. */
  optional?: boolean
  /** What must come first. */
  waitsFor?: string | false
  body?: ReactNode
  /** The first is the one to press. */
  actions?: StepAction[]
  links?: { label: string; href: string; download?: boolean }[]
}

const isCommitted = ({ revisions }: Study): boolean => revisions.length > 0

function itemsStep(study: Study): Step {
  const { sets, languages } = study
  const unasked = isCommitted(study) ? [] : ['reason']
  const form = { omit: ['language', 'pivot', ...unasked], submitLabel: 'Add' }
  const additions = [
    { label: 'Add mirror items', command: 'mirror items', form },
    { label: 'Add a reference suite', command: 'mirror reference', form },
  ]
  return {
    title: 'Items',
    lead: `Mirror items were written in ${languageName(languages.native)}. A reference suite was translated from ${languageName(languages.pivot)}, and gives the original gap.`,
    done: isCommitted(study) || (sets.some(isMirror) && !sets.every(isMirror)),
    body: (
      <>
        <Facts lines={sets.map((set) => [set.name, describeSet(set)])} />
        {sets.some(isMirror) && <p>{describePower(sets)}</p>}
      </>
    ),
    actions: [
      ...(sets.some(isMirror) ? additions.toReversed() : additions),
      { label: 'Drop a set', command: 'mirror drop', form: { omit: unasked, submitLabel: 'Drop' } },
    ],
  }
}

function designStep(study: Study): Step {
  const design = study.revisions.at(-1)?.design
  return {
    title: 'Design',
    lead: 'Commit every choice before anything is translated. A later change is a dated amendment, which the report shows.',
    done: design !== undefined,
    body: design && (
      <>
        <Facts lines={describeDesign({ ...design, sets: [] })} />
        <History history={historyOf(study)} />
      </>
    ),
    actions: [
      design
        ? { label: 'Amend the design', command: 'mirror amend', form: { submitLabel: 'Amend' } }
        : { label: 'Write the design', command: 'mirror design', form: {} },
    ],
  }
}

function translateStep(study: Study, { translation }: StudyStatus): Step {
  const { items, translated, roundTrips } = translation
  const imported = study.revisions.at(-1)?.design.translator.prompt === undefined
  const action = imported
    ? { label: 'Import translations', form: { omit: ['concurrency', 'threads'], submitLabel: 'Import' } }
    : {
        label: 'Translate',
        form: {
          omit: ['import', 'importBack', 'part', 'idColumn', 'encoding', 'headerRow', 'sheet'],
          submitLabel: 'Start translating',
        },
      }
  const segments = studyApi(study.name, 'segments')
  const links = [
    imported && translated < items && { label: 'Download the segments', href: segments, download: true },
    imported &&
      roundTrips < translated && {
        label: 'Download the segments to translate back',
        href: `${segments}?direction=back`,
        download: true,
      },
    translated > 0 && { label: 'Read the items', href: itemsPage(study.name) },
  ]
  return {
    title: 'Translate',
    lead: 'One pass, with no corrections, and then back again to measure what was lost.',
    done: items > 0 && translated === items,
    waitsFor: !isCommitted(study) && 'the design',
    body: <Lines lines={describeTranslation(translation)} />,
    actions: roundTrips < items ? [{ ...action, command: 'mirror translate' }] : [],
    links: links.filter((link) => link !== false),
  }
}

function scoreStep(_: Study, { translation, scoring }: StudyStatus): Step {
  const done = translation.translated > 0 && scoring.every(({ done, total }) => done === total)
  const form = { omit: scoring.length > 1 ? [] : ['model'], submitLabel: 'Start scoring' }
  return {
    title: 'Score',
    lead: 'Each model reads every item in both languages, under every rotation of its options. It runs on this machine unless you name a server, and resumes where it stopped.',
    done,
    waitsFor: translation.translated === 0 && 'the translations',
    body: scoring.map(({ model, done, total }) => (
      <div key={model} className="flex flex-col gap-1.5">
        <p className="flex flex-wrap justify-between gap-x-4 wrap-anywhere">
          {model}
          <span className="text-muted tabular-nums">
            {formatCount(done)} of {counted(total, 'item')}
          </span>
        </p>
        <ProgressBar label={`Items scored by ${model}`} done={done} total={total} />
      </div>
    )),
    actions: done ? [] : [{ label: 'Score', command: 'mirror score', form }],
  }
}

function auditStep(study: Study, { audits }: StudyStatus): Step {
  const committed = isCommitted(study)
  return {
    title: 'Audit',
    lead: 'How far the order of the options sways each model. Before the design is committed, it can run on the reference suites, to settle the measure.',
    done: audits.length > 0,
    optional: true,
    waitsFor: committed
      ? audits.length === 0 && 'the scores'
      : study.sets.every(isMirror) && 'a reference suite',
    body: audits.map(({ model, audit }) => (
      <FigureTable
        key={model}
        model="audit"
        table={{ ...auditTable(audit, study.languages), title: model }}
      />
    )),
    actions: committed
      ? []
      : [
          {
            label: 'Audit the reference suites',
            command: 'mirror audit',
            form: { submitLabel: 'Start the audit' },
          },
        ],
  }
}

function rateStep(_: Study, { translation, ratings }: StudyStatus): Step {
  return {
    title: 'Rate',
    lead: 'People judge how much of the meaning a seeded 50 of the translations keep.',
    done: ratings && ratings.rated === ratings.drawn,
    optional: true,
    waitsFor: translation.translated === 0 && 'the translations',
    body: ratings && <p>{describeRatings(ratings)}</p>,
    actions: ratings ? [] : [{ label: 'Set up the rating', command: 'mirror rate' }],
    links: ratings && [{ label: 'Open the campaign', href: campaignPage(ratings.campaign) }],
  }
}

function reportStep(study: Study, { audits }: StudyStatus): Step {
  return {
    title: 'Report',
    lead: 'Every gap with its interval, and a verdict for each model by the committed rule.',
    waitsFor: (!isCommitted(study) || audits.length === 0) && 'the scores',
    links: [{ label: 'Read the report', href: reportPage(study.name) }],
  }
}

export const STEPS = [itemsStep, designStep, translateStep, scoreStep, auditStep, rateStep, reportStep]
