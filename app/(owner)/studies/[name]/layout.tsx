import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { StudyFrame } from '@/components/mirror/study-frame.tsx'
import { loadStudy, type StudyProps } from './load.ts'

export async function generateMetadata(props: StudyProps): Promise<Metadata> {
  return { title: (await loadStudy(props)).name }
}

export default async function StudyLayout(props: StudyProps & { children: ReactNode }): Promise<ReactNode> {
  return <StudyFrame study={await loadStudy(props)}>{props.children}</StudyFrame>
}
