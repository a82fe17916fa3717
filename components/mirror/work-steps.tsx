import type { ReactNode } from 'react'
import { Notice, ProgressBar } from '@/components/ui/status.tsx'
import { counted, formatCount, listed } from '@/lib/base/format.ts'
import { tableOptions } from '@/lib/input/formats.ts'
import { describeShortfall } from '@/lib/mirror/describe.ts'
import { runsHere, type Study } from '@/lib/mirror/design.ts'
import { describeLocalNeeds, isLocal } from '@/lib/mirror/needs.ts'
import { itemsPage, studyApi } from '@/lib/mirror/pages.ts'
import { describeTranslation } from '@/lib/mirror/report/translation.ts'
import type { Shortfall } from '@/lib/mirror/shortfall.ts'
import type { StepsView } from '@/lib/mirror/views.ts'
import { Lines } from './design-record.tsx'
import type { Step } from './step.ts'
import type { StepAction } from './step-actions.tsx'

const IMPORT_OPTIONS = [
  'import',
  'importBack',
  'replaceBack',
  'part',
  'idColumn',
  ...Object.keys(tableOptions),
]
const RUN_OPTIONS = ['concurrency', 'threads', 'refresh']

const isOpen = ({ accepted }: Shortfall): boolean => !accepted

function acceptAction(missing: 'translations' | 'scores'): StepAction {
  const form = { fixed: { missing }, submitLabel: 'Accept, on the record' }
  return { label: 'Go on without them', command: 'mirror accept', form }
}

function Shortfalls({ shortfalls }: { shortfalls: Shortfall[] }): ReactNode {
  return shortfalls.map((shortfall) => (
    <Notice key={shortfall.lacks + shortfall.model} tone={shortfall.accepted ? 'neutral' : 'warn'}>
      {describeShortfall(shortfall)}
    </Notice>
  ))
}

function Needs({ lines, canRunHere }: { lines: string[]; canRunHere: boolean }): ReactNode {
  return (
    lines.length > 0 && (
      <Notice tone={canRunHere ? 'neutral' : 'warn'}>{lines.join('\n').replaceAll('`', '')}</Notice>
    )
  )
}

export function translateStep(study: Study, { translation, shortfalls: all, canRunHere }: StepsView): Step {
  const title = 'Translate'
  const lead = 'One pass, with no corrections, and then back again to measure what was lost.'
  const translator = study.revisions.at(-1)?.design.translator
  if (!translator) return { title, lead, waitsFor: 'the design' }

  const { items, translated, roundTrips } = translation
  const shortfalls = translated > 0 ? all.filter(({ lacks }) => lacks !== 'score') : []
  const done = translated > 0 && !shortfalls.some(isOpen)
  const imported = !runsHere(translator)
  const command = 'mirror translate'
  const omit = [...RUN_OPTIONS, ...(roundTrips > 0 ? [] : ['replaceBack'])]
  const actions = [
    imported && { label: 'Import translations', command, form: { omit, submitLabel: 'Import' } },
    !imported &&
      roundTrips < items && {
        label: translated > 0 ? 'Translate the rest' : 'Translate',
        command,
        form: { omit: IMPORT_OPTIONS, submitLabel: 'Start translating' },
      },
    shortfalls.some(isOpen) && acceptAction('translations'),
  ]
  const segments = studyApi(study.name, 'segments')
  const backLeft = roundTrips < translated
  const links = [
    imported &&
      translated < items && {
        label: translated > 0 ? 'Download the missing segments' : 'Download the segments',
        href: segments,
        download: true,
      },
    imported &&
      translated > 0 && {
        label: `Download the ${backLeft && roundTrips > 0 ? 'missing ' : ''}segments to translate back`,
        href: `${segments}?direction=back&all=${!backLeft}`,
        download: true,
      },
    translated > 0 && { label: 'Read the items', href: itemsPage(study.name) },
  ]
  const needs = done || translator.url ? [] : describeLocalNeeds([translator], canRunHere)
  return {
    title,
    lead,
    done: done && (shortfalls.length > 0 ? 'Done, with items missing' : roundTrips > 0 || 'Done one way'),
    keepsResult: !imported && shortfalls.length > 0,
    body: (
      <>
        <Needs lines={needs} canRunHere={canRunHere} />
        <Lines lines={describeTranslation(translation)} />
        <Shortfalls shortfalls={shortfalls} />
      </>
    ),
    actions: actions.filter((action) => action !== false),
    links: links.filter((link) => link !== false),
  }
}

function ScoreBar({ model, done, total }: StepsView['scoring'][number]): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex flex-wrap justify-between gap-x-4 wrap-anywhere">
        {model}
        <span className="text-muted tabular-nums">
          {formatCount(done)} of {counted(total, 'item')}
        </span>
      </p>
      <ProgressBar label={`Items scored by ${model}`} done={done} total={total} />
    </div>
  )
}

/** Whether every model has all the scores that a verdict needs. */
export const isFinished = ({ translation, shortfalls }: StepsView): boolean =>
  translation.translated > 0 &&
  !shortfalls.some((shortfall) => isOpen(shortfall) && shortfall.lacks !== 'translation back')

export function scoreStep(study: Study, view: StepsView): Step {
  const { translation, scoring, canRunHere } = view
  const shortfalls = view.shortfalls.filter(({ lacks }) => lacks === 'score')
  const begun = shortfalls.filter(({ model }) =>
    scoring.some((count) => count.model === model && count.done > 0),
  )
  const models = study.revisions.at(-1)?.design.models ?? []
  const left = models.filter(({ name }) => shortfalls.some(({ model }) => model === name))
  const served = left.filter((model) => !isLocal(model)).map(({ name }) => name)
  const needs = [
    ...describeLocalNeeds(left, canRunHere),
    ...(served.length > 0 ? [`To be scored on a server, whose address you give: ${listed(served)}.`] : []),
  ]
  const form = {
    omit: models.length > 1 ? [] : ['model'],
    choices: { model: models.map(({ name }) => name) },
    submitLabel: 'Start scoring',
  }
  const done = isFinished(view)
  return {
    title: 'Score',
    lead: 'Each model reads every item in both languages, under every rotation of its options. Scoring resumes where it stopped.',
    done: done && (shortfalls.length === 0 || 'Done, with items missing'),
    waitsFor: translation.translated === 0 && 'the translations',
    body: (
      <>
        <Needs lines={needs} canRunHere={canRunHere || !left.some(isLocal)} />
        {scoring.map((count) => (
          <ScoreBar key={count.model} {...count} />
        ))}
        <Shortfalls shortfalls={begun} />
        {!done && shortfalls.length === 0 && (
          <p className="text-muted italic">The rest wait for their translations.</p>
        )}
      </>
    ),
    actions: [
      ...(shortfalls.length > 0 ? [{ label: 'Score', command: 'mirror score', form }] : []),
      ...(begun.some(isOpen) ? [acceptAction('scores')] : []),
    ],
  }
}
