import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { JobProgress } from '@/components/server/jobs/job-progress.tsx'
import { TaskForm } from '@/components/server/jobs/task-form.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { changeUrl } from '@/components/ui/url-state.ts'
import { languageName } from '@/lib/base/languages.ts'
import { isGloss, targetsOf } from '@/lib/evaluation/direction.ts'
import type { Choice } from './use-choice.ts'

const WAYS = [
  { command: 'evaluate', label: 'From a table', submitLabel: 'Attach and score' },
  { command: 'translate', label: 'Translate here', submitLabel: 'Translate and score' },
] as const

interface AddSystemProps extends DatasetProps {
  choice: Choice | undefined
  onAdded: () => void
}

export function AddSystem({ dataset, choice, onAdded }: AddSystemProps): ReactNode {
  const router = useRouter()
  const gloss = isGloss(dataset)
  const targets = targetsOf(dataset)
  const [target, setTarget] = useState((choice?.target ?? targets[0]!).column)
  const [way, setWay] = useState<(typeof WAYS)[number]>(WAYS[0])
  const [job, setJob] = useState<string>()
  const showResult = (): void => {
    changeUrl({ target }, 'replace')
    router.refresh()
    onAdded()
  }
  return (
    <Section
      title={choice ? 'Add a system' : 'Evaluate a system'}
      lead={`${gloss ? 'See whether it keeps the terms that it is given.' : 'See how it holds up as the chains grow longer.'} Its outputs are kept in the workspace, and the dataset stays as it is.`}
      actions={WAYS.map((other) => (
        <Button key={other.command} aria-pressed={other === way} onClick={() => setWay(other)}>
          {other.label}
        </Button>
      ))}
    >
      {targets.length > 1 && (
        <div className="w-56">
          <Field label="Into">
            <select className="control" value={target} onChange={(event) => setTarget(event.target.value)}>
              {targets.map(({ column, language }) => (
                <option key={column} value={column}>
                  {languageName(language)}
                </option>
              ))}
            </select>
          </Field>
        </div>
      )}
      <TaskForm
        command={way.command}
        fixed={{ dataset: `datasets/${dataset.name}`, target }}
        omit={[
          ...(gloss ? ['source', 'outOfRange'] : ['input']),
          ...(way === WAYS[0] ? ['seed', 'outOfRange'] : []),
        ]}
        needed={['outputs']}
        submitLabel={way.submitLabel}
        onStarted={({ id }) => setJob(id)}
      />
      {job && <JobProgress id={job} onDone={showResult} onRestarted={({ id }) => setJob(id)} />}
    </Section>
  )
}
