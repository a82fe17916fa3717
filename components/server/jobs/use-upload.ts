import { useMutation } from '@tanstack/react-query'
import { useRef, useState } from 'react'
import { sum } from '@/lib/base/collections.ts'
import { type PickedFile, uploadedValues, uploadFiles } from './upload.ts'

/** A form waits for the mutations under this key. */
export const UPLOADING = ['upload']

interface Uploader {
  start: (files: PickedFile[] | Promise<PickedFile[]>) => void
  cancel: () => void
  /** In bytes, while an upload is under way. */
  progress?: { done: number; total: number }
  error?: string
}

const isHidden = ({ name }: PickedFile): boolean => name.includes('/.')

export function useUpload(many: boolean, onUploaded: (values: string[]) => void): Uploader {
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
      const folder = await uploadFiles(
        files,
        (done) => setProgress({ done, total }),
        controller.current.signal,
      )
      return uploadedValues(
        folder,
        files.map(({ name }) => name),
        many,
      )
    },
    onSuccess: (values) => onUploaded(values),
  })
  return {
    start: upload.mutate,
    cancel: () => controller.current?.abort(),
    progress: upload.isPending ? progress : undefined,
    error: upload.error?.name === 'AbortError' ? undefined : upload.error?.message,
  }
}
