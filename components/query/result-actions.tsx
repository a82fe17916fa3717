import { useMutation } from '@tanstack/react-query'
import { Download, Save } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { uploadFiles } from '@/components/server/jobs/upload.ts'
import { ActionDialog } from '@/components/ui/action-dialog.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Field } from '@/components/ui/field.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { OwnerOnly } from '@/components/workspace/reader-context.tsx'
import { callApi } from '@/lib/base/api.ts'
import { counted } from '@/lib/base/format.ts'
import { UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import { type ConsoleResult, resultFile } from '@/lib/query/console.ts'
import type { Engine } from '@/lib/query/engine.ts'
import { type Job, jobPage } from '@/lib/server/jobs/job.ts'

const FORMATS = [
  ['csv', 'CSV'],
  ['parquet', 'Parquet'],
] as const

interface ResultProps extends DatasetProps {
  engine: Engine
  result: ConsoleResult
}

function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href))
}

/** The server is sent the rows, and never the query. */
function SaveDialog({ dataset, engine, result, onClose }: ResultProps & { onClose: () => void }): ReactNode {
  const { texts, license, attribution } = dataset.manifest
  const router = useRouter()
  async function save(form: FormData): Promise<void> {
    const file = new File([await resultFile(engine, 'parquet')], 'result.parquet')
    const folder = `uploads/query-${Date.now().toString(36)}`
    await uploadFiles([{ file, name: file.name }], folder, () => {}, new AbortController().signal)
    const kept = texts.filter(({ column }) => result.columns.includes(column))
    // An import would have to guess the language of a column such as `source`.
    const text = kept.some(({ column, language }) => column !== language)
      ? kept.map(({ column, language }) => (language === UNKNOWN_LANGUAGE ? column : `${column}=${language}`))
      : undefined
    const options = { files: [`${folder}/${file.name}`], name: form.get('name'), text, license, attribution }
    const job = await callApi<Job>('/api/jobs', { body: { command: 'import', options } })
    router.push(jobPage(job.id))
  }
  return (
    <ActionDialog
      title="Save the result as a dataset"
      action="Save"
      look="primary"
      onConfirm={save}
      onClose={onClose}
    >
      <Field
        label="Name"
        hint={`It will have ${counted(result.total, 'row')}, and this dataset’s licence and attribution.`}
      >
        <input name="name" required defaultValue={`${dataset.name}-query`} className="control" />
      </Field>
    </ActionDialog>
  )
}

export function ResultActions(props: ResultProps): ReactNode {
  const [isSaving, setSaving] = useState(false)
  const { mutate, error, isPending } = useMutation({
    mutationFn: async (format: 'csv' | 'parquet') =>
      download(await resultFile(props.engine, format), `${props.dataset.name}-query.${format}`),
  })
  return (
    <div className="ms-auto flex flex-wrap gap-2">
      {error && <Notice tone="bad">{error.message}</Notice>}
      {FORMATS.map(([format, label]) => (
        <Button
          key={format}
          aria-label={`Download as ${label}`}
          disabled={isPending}
          onClick={() => mutate(format)}
        >
          <Download aria-hidden />
          {label}
        </Button>
      ))}
      <OwnerOnly>
        <Button disabled={isPending || props.result.total === 0} onClick={() => setSaving(true)}>
          <Save aria-hidden />
          Save as a dataset
        </Button>
      </OwnerOnly>
      {isSaving && <SaveDialog {...props} onClose={() => setSaving(false)} />}
    </div>
  )
}
