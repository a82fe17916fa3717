import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { buttonClass } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import { counted } from '@/lib/base/format.ts'
import { knownLanguageName } from '@/lib/base/languages.ts'
import { strandedApi } from '@/lib/evaluation/pages.ts'
import { type StrandedSystem, strandedSystems } from '@/lib/evaluation/stranded.ts'
import { KINDS } from '@/lib/registry/kinds.ts'
import { openWorkspace } from '@/lib/workspace/workspace.ts'
import { RemoveButton } from './remove-button.tsx'

function describe({ language, dataset, isGone, outputs }: StrandedSystem): string {
  const origin = dataset
    ? `of ${dataset}, which was ${isGone ? 'deleted' : 'rebuilt'}`
    : 'of a dataset that was rebuilt or deleted'
  const into = knownLanguageName(language)
  return `${outputs === undefined ? 'Outputs' : counted(outputs, 'output')}${into ? ` in ${into}` : ''}, ${origin}`
}

/** Systems' outputs that no dataset can use. Nothing is drawn if there are none. */
export async function StrandedOutputs(): Promise<ReactNode> {
  const systems = await strandedSystems(openWorkspace(), KINDS)
  if (systems.length === 0) return null
  return (
    <Section
      title="Stranded outputs"
      lead="They count again if their text comes back in a dataset of the same name."
    >
      <ul className="divide-y">
        {systems.map((system, index) => (
          <li key={index} className="flex items-center gap-1 py-1">
            <p className="min-w-0 flex-1 wrap-anywhere">
              <bdi className="font-medium">{system.name}</bdi>{' '}
              <span className="text-muted">· {describe(system)}</span>
            </p>
            <a
              href={strandedApi(system.id)}
              aria-label={`Download ${system.name}`}
              title="Download"
              className={buttonClass('quiet')}
            >
              <Download aria-hidden />
            </a>
            {system.isGone && (
              <RemoveButton name={system.name} address={strandedApi(system.id)}>
                These outputs are deleted for good.
              </RemoveButton>
            )}
          </li>
        ))}
      </ul>
    </Section>
  )
}
