import { ReportTableView } from '@/components/ui/report-table.tsx'
import { languageName } from '@/lib/base/languages.ts'
import { describeDesign, describePower, describeSet, historyOf } from '@/lib/mirror/describe.ts'
import { isCommitted, isMirror, type Study } from '@/lib/mirror/design.ts'
import { reportPage } from '@/lib/mirror/pages.ts'
import { designPreset, trialPreset } from '@/lib/mirror/presets.ts'
import { describeRatings } from '@/lib/mirror/report/sentences.ts'
import { auditTable } from '@/lib/mirror/report/tables.ts'
import type { StepsView } from '@/lib/mirror/views.ts'
import { campaignPage } from '@/lib/ratings/pages.ts'
import { Facts, History } from './design-record.tsx'
import type { Step } from './step.ts'
import { isFinished, scoreStep, translateStep } from './work-steps.tsx'

function itemsStep(study: Study): Step {
  const { sets, languages } = study
  const unasked = isCommitted(study) ? [] : ['reason']
  const form = { omit: ['new', 'language', 'pivot', ...unasked], submitLabel: 'Add' }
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
      {
        label: 'Drop a set',
        command: 'mirror drop',
        form: { omit: unasked, choices: { set: sets.map(({ name }) => name) }, submitLabel: 'Drop' },
      },
    ],
  }
}

function designStep(study: Study, { hasFinishedTrial }: StepsView): Step {
  const design = study.revisions.at(-1)?.design
  const choices = { original: study.sets.filter((set) => !isMirror(set)).map(({ name }) => name) }
  const omit = choices.original.length > 0 ? [] : ['original']
  const action = design
    ? {
        label: 'Amend the design',
        command: 'mirror amend',
        form: { choices, omit, preset: designPreset(design), submitLabel: 'Review the amendment' },
      }
    : {
        label: 'Write the design',
        command: 'mirror design',
        form: {
          choices,
          omit,
          preset: hasFinishedTrial ? trialPreset(study.trial!) : {},
          submitLabel: 'Review the design',
        },
      }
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
    actions: [{ ...action, confirmsDesign: true }],
  }
}

function auditStep(study: Study, view: StepsView): Step {
  const { audits } = view
  const committed = isCommitted(study)
  return {
    title: 'Audit',
    lead: 'How far the order of the options sways each model. Before the design is committed, it can run on the reference suites, to settle the measure.',
    done: committed ? isFinished(view) : view.hasFinishedTrial,
    optional: true,
    waitsFor: committed
      ? audits.length === 0 && 'the scores'
      : study.sets.every(isMirror) && 'a reference suite',
    body: audits.map(({ model, audit }) => (
      <ReportTableView
        key={model}
        of="audit"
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

function rateStep(_: Study, { translation, ratings }: StepsView): Step {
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

function reportStep(study: Study, view: StepsView): Step {
  return {
    title: 'Report',
    lead: 'Every gap with its interval, and a verdict for each model by the committed rule.',
    waitsFor: (!isCommitted(study) || view.audits.length === 0) && 'the scores',
    links: [
      {
        label: isFinished(view) ? 'Read the report' : 'Read the figures so far',
        href: reportPage(study.name),
      },
    ],
  }
}

export const STEPS = [itemsStep, designStep, translateStep, scoreStep, auditStep, rateStep, reportStep]
