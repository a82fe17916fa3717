import type { ReactNode } from 'react'
import { CardText } from '@/components/dataset/card-text.tsx'
import type { DatasetProps } from '@/components/dataset/kind-view.ts'
import { published } from '../catalogue.ts'

export function CardPanel({ dataset: { name, manifest } }: DatasetProps): ReactNode {
  return (
    <CardText card={published(name).card}>
      Content hash <code>{manifest.hash}</code>.
    </CardText>
  )
}
