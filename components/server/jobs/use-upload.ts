import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { sum } from '@/lib/base/collections.ts'
import { listed } from '@/lib/base/format.ts'
import { planUpload } from './upload-plan.ts'
import { type PickedFile, uploadFiles } from './upload.ts'
import type { ControlProps } from './value-list.tsx'

/** A form waits for the mutations under this key. */
export const UPLOADING = ['upload']

interface Uploader {
  start: (files: PickedFile[] | Promise<PickedFile[]>) => void
  cancel: () => void
  /** In bytes, while an upload is under way. */
  progress?: { done: number; total: number }
  /** What the last upload did to an earlier one. */
  note?: string
  error?: string
}

const nameOf = (path: string): string => path.split('/').at(-1)!
const isHidden = ({ name }: PickedFile): boolean => name.includes('/.')

export function useUpload(
  { field, values }: ControlProps,
  onUploaded: (paths: string[], replaced: string[]) => void,
): Uploader {
  const [progress, setProgress] = useState({ done: 0, total: 0 })
  const controller = useRef<AbortController>(null)
  const upload = useMutation({
    mutationKey: UPLOADING,
    async mutationFn(picked: PickedFile[] | Promise<PickedFile[]>) {
      controller.current = new AbortController()
      const files = (await picked).filter((file) => !isHidden(file))
      if (files.length === 0) throw new Error('There are no files in that.')
      const total = sum(files, ({ file }) => file.size)
      setProgress({ done: 0, total })
      const names = files.map(({ name }) => name)
      const { folder, paths } = await planUpload(field, values, names)
      await uploadFiles(files, folder, (done) => setProgress({ done, total }), controller.current.signal)
      const isSuperseded = (value: string): boolean =>
        !field.many || (value.startsWith('uploads/') && paths.map(nameOf).includes(nameOf(value)))
      const replaced = values.filter((value) => value && !paths.includes(value) && isSuperseded(value))
      const joins = !field.many && values.some((value) => value.startsWith(folder))
      const note = joins
        ? `Added ${listed(names)} to the earlier upload.`
        : replaced.length > 0
          ? `This takes the place of the earlier ${listed(replaced.map(nameOf))}.`
          : undefined
      return { paths, replaced, note }
    },
    onSuccess: ({ paths, replaced }) => onUploaded(paths, replaced),
  })
  return {
    start: upload.mutate,
    cancel: () => controller.current?.abort(),
    progress: upload.isPending ? progress : undefined,
    note: upload.data?.note,
    error: upload.error?.name === 'AbortError' ? undefined : upload.error?.message,
  }
}
