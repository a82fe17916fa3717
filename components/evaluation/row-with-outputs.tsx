import type { ComponentType, ReactNode } from 'react'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { Passage } from '@/components/ui/passage.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { OutputFacts } from './output-facts.tsx'
import { outputsOfRow } from './row-outputs.ts'

/** A row's view, with the attached systems' translations under it. */
export function withOutputs(Row: ComponentType<SampleProps>): (props: SampleProps) => Promise<ReactNode> {
  return async function RowWithOutputs({ dataset, sample }) {
    const { found, failures } = await outputsOfRow(dataset, sample)
    return (
      <div className="flex h-full flex-col">
        {failures.length > 0 && <Notice tone="warn">{failures.join('\n')}</Notice>}
        <div className="min-h-0 flex-1">
          <Row dataset={dataset} sample={sample} />
        </div>
        {found.length > 0 && (
          <ul
            aria-label="Systems"
            tabIndex={0}
            className="bg-surface max-h-2/5 shrink-0 divide-y overflow-y-auto border-t px-4 -outline-offset-2"
          >
            {found.map((output) => (
              <li key={output.system.id} className="py-2">
                <p className="flex flex-wrap items-center gap-x-2 text-xs">
                  <OutputFacts name={output.system.name} output={output} />
                </p>
                <Passage language={output.system.direction.target.language} className="text-base">
                  {output.text}
                </Passage>
              </li>
            ))}
          </ul>
        )}
      </div>
    )
  }
}
