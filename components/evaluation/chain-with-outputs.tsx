import type { ReactNode } from 'react'
import { ChainReader } from '@/components/chains/chain-reader.tsx'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { Notice } from '@/components/ui/status.tsx'
import { languageName } from '@/lib/base/languages.ts'
import { outputsFor } from '@/lib/evaluation/attached-outputs.ts'
import { columnKeyOf, outputPage } from '@/lib/evaluation/pages.ts'
import type { System } from '@/lib/evaluation/store.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { OutputFacts } from './output-facts.tsx'

const labelOf = ({ name, direction }: System): string =>
  `${name} (${languageName(direction.target.language)})`

/** The reader, with a further column for each system that translated the chain. */
export async function ChainWithOutputs({ dataset, sample }: SampleProps): Promise<ReactNode> {
  const { found, failures } = await outputsFor(openWorkspace(), dataset, [sample.id])
  const columns = found
    .filter(({ output }) => !output.flags.includes('missing'))
    .map(({ system, output }) => ({
      key: columnKeyOf(system),
      label: labelOf(system),
      language: system.direction.target.language,
      text: output.translation,
    }))
  return (
    <div className="flex h-full flex-col">
      {failures.length > 0 && <Notice tone="warn">{failures.join('\n')}</Notice>}
      {found.length > 0 && (
        <ul
          aria-label="Systems"

          className="flex max-h-24 shrink-0 flex-wrap items-center gap-x-6 overflow-y-auto border-b px-4 py-0.5 text-xs"
        >
          {found.map(({ system, output }) => (
            <li key={system.id}>
              <OutputFacts
                name={
                  // Not a Link: the reader takes its columns from the URL only as it loads.
                  <a
                    href={outputPage(dataset.name, sample.id, [system])}

                    title="Show it with only its source and reference"
                    className="link inline-block py-1"
                  >
                    {labelOf(system)}
                  </a>
                }
                score={output}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="min-h-0 flex-1">
        <ChainReader dataset={dataset} sample={sample} outputs={columns} />
      </div>
    </div>
  )
}
