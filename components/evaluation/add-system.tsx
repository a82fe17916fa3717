import { useQueryClient } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { JobProgress } from '@/components/server/jobs/job-progress.tsx'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { knownLanguageName } from '@/lib/base/languages.ts'
import { Choose } from './choose.tsx'
import { EVALUATION_QUERIES } from './use-answer.ts'
import { type Choice, type Offer, PARAMETERS } from './use-choice.ts'

/** What the tab itself offers once the systems are in, and what only bare files need. */
const NEVER_SHOWN = [
  'metric',
  'by',
  'average',
  'referenceColumn',
  'pair',
  'format',
  'reference',
  'sourceFile',
  'documents',
]

const WAYS = [
  {
    command: 'evaluate',
    label: 'From a file',
    submitLabel: 'Attach and score',
    needed: ['outputs'],
    omit: ['seed', 'outOfRange'],
  },
  { command: 'translate', label: 'Translate here', submitLabel: 'Translate and score', needed: [], omit: [] },
  {
    command: 'evaluate',
    label: 'Outside scores',
    submitLabel: 'Attach the scores',
    needed: ['scores'],
    omit: ['outputs', 'system', 'subset', 'source', 'input', 'seed', 'outOfRange'],
  },
]

interface AddSystemProps extends DatasetProps {
  offer: Offer
  choice?: Choice
  onAdded?: () => void
}

export function AddSystem({ dataset, offer, choice, onAdded }: AddSystemProps): ReactNode {
  const [router, queries] = [useRouter(), useQueryClient()]
  const [target, setTarget] = useState((choice ?? offer.targets[0]!).target.column)
  const [way, setWay] = useState(WAYS[0]!)
  const [job, setJob] = useState<string>()
  const showResult = (): void => {
    changeUrl({ [PARAMETERS.target]: target }, 'replace')
    router.refresh()
    void queries.invalidateQueries({ queryKey: EVALUATION_QUERIES })
    onAdded?.()
  }
  return (
    <Section
      title={choice ? 'Add a system' : 'Evaluate a system'}
      lead="Its outputs are scored against the reference and kept in the workspace. The dataset stays as it is."
      actions={WAYS.filter(({ needed }) => choice || !needed.includes('scores')).map((other) => (
        <Button key={other.label} aria-pressed={other === way} onClick={() => setWay(other)}>
          {other.label}
        </Button>
      ))}
    >
      <Choose
        label="Into"
        value={target}
        options={offer.targets.map(({ target: { column, language } }) => [
          column,
          knownLanguageName(language) ?? column,
        ])}
        onChange={setTarget}
      />
      <TaskForm
        key={way.label}
        command={way.command}
        fixed={{ dataset: `datasets/${dataset.name}`, target }}
        omit={[
          ...NEVER_SHOWN,
          ...way.omit,
          ...(way.needed.includes('scores') ? [] : ['scores', 'lowerIsBetter']),
          offer.inputs ? 'source' : 'input',
          ...(offer.outside ? [] : ['outOfRange']),
        ]}
        choices={offer.inputs && { input: offer.inputs }}
        needed={way.needed}
        submitLabel={way.submitLabel}
        onStarted={({ id }) => setJob(id)}
      />
      {job && <JobProgress id={job} onDone={showResult} onRestarted={({ id }) => setJob(id)} />}
    </Section>
  )
}
