import type { ReactNode } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { EXPORT_FORMATS, type ExportFormat } from '@/lib/dataset/export-formats.ts'
import { datasetApi } from '@/lib/dataset/links.ts'
import { TRAINING_SPLIT } from '@/lib/dataset/splits.ts'
import { targetLanguage } from '@/lib/gloss/chunk.ts'
import { type ExportChoice, GLOSSARY_FORMATS } from '@/lib/gloss/export-options.ts'
import { nllbCodeOf } from '@/lib/gloss/nllb.ts'

interface DownloadProps extends DatasetProps {
  as: ExportChoice['as']
  formats: readonly ExportFormat[]
  children?: ReactNode
}

function Download({ dataset, as, formats, children }: DownloadProps): ReactNode {
  return (
    <form action={datasetApi(dataset.name, 'training')} className="flex flex-wrap items-end gap-2">
      <input type="hidden" name="as" value={as} />
      {children}
      {formats.map((format) => (
        <Button key={format} type="submit" name="format" value={format}>
          {EXPORT_FORMATS[format].label}
        </Button>
      ))}
    </form>
  )
}

/** The files that a training run needs. */
export function ExportPanel({ dataset }: DatasetProps): ReactNode {
  const { manifest } = dataset
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4 p-4">
      <p className="text-muted">
        Training rows have the reference’s terms in brackets. Other splits have only the dictionary’s, and a
        plain target. Reviewers’ corrections are included. Every row carries the licence ({manifest.license})
        and the attribution.
      </p>
      <Section title="Pairs for umT5" lead="Input and target, with the task’s prefix before the input.">
        <Download dataset={dataset} as="umt5" formats={['jsonl', 'parquet']} />
      </Section>
      <Section title="Pairs for NLLB" lead="Input and target, with the two languages’ codes.">
        <Download dataset={dataset} as="nllb" formats={['jsonl', 'parquet']}>
          <Field label="Target code">
            <input
              name="nllbCode"
              required
              pattern="[a-z]{3}_[A-Z][a-z]{3}"
              placeholder="ewe_Latn"
              defaultValue={nllbCodeOf(targetLanguage(manifest))}
              className="control w-28"
            />
          </Field>
        </Download>
      </Section>
      {manifest.shards.some(({ split }) => split === TRAINING_SPLIT) && (
        <Section
          title="Learned glossary"
          lead="Each phrase of the training split with its commonest rendering. It can serve as a dictionary."
        >
          <Download dataset={dataset} as="glossary" formats={GLOSSARY_FORMATS} />
        </Section>
      )}
    </div>
  )
}
