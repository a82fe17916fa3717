import Link from 'next/link'
import type { ReactNode } from 'react'
import { ChainReader } from '@/components/chains/chain-reader.tsx'
import type { SampleProps } from '@/components/dataset/kind-view.ts'
import { Notice } from '@/components/ui/status.tsx'
import { languageName } from '@/lib/base/languages.ts'
import { columnKeyOf, outputPage } from '@/lib/evaluation/pages.ts'
import type { System } from '@/lib/evaluation/segments.ts'
import { OutputFacts } from './output-facts.tsx'
import { outputsOfRow } from './row-outputs.ts'

const labelOf = ({ name, direction }: System): string =>
  `${name} (${languageName(direction.target.language)})`

/** The reader, with a further column for each system that translated the chain. */
export async function ChainWithOutputs({ dataset, sample }: SampleProps): Promise<ReactNode> {
  const { found, failures } = await outputsOfRow(dataset, sample)
  const columns = found
    .filter(({ flags }) => !flags.includes('missing'))
    .map(({ system, text }) => ({
      key: columnKeyOf(system),
      label: labelOf(system),
      language: system.direction.target.language,
      text,
    }))
  return (
    <div className="flex h-full flex-col">
      {failures.length > 0 && <Notice tone="warn">{failures.join('\n')}</Notice>}
      {found.length > 0 && (
        // One line that scrolls, so that any number of systems leaves the screen to the text.
        <ul
          aria-label="Systems"
          className="flex shrink-0 gap-x-6 overflow-x-auto border-b px-4 text-xs [scrollbar-width:thin]"
        >
          {found.map((output) => (
            <li key={output.system.id} className="flex shrink-0 items-center gap-x-2">
              <OutputFacts
                name={
                  <Link
                    prefetch={false}
                    href={outputPage(dataset.name, sample.id, [output.system])}
                    title="Show it with only its source and reference"
                    className="link inline-block py-1 -outline-offset-2"
                  >
                    {labelOf(output.system)}
                  </Link>
                }
                output={output}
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
