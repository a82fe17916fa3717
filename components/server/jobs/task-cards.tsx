import Link from 'next/link'
import type { ReactNode } from 'react'
import { formPage } from '@/lib/server/jobs/job.ts'
import { offeredTasks } from '@/lib/server/jobs/offered.ts'

/** The ways to get a dataset from one's own files. Other tasks start from the page of what they work on. */
export function TaskCards(): ReactNode {
  const tasks = offeredTasks().filter(({ command }) => /^(build|import)\b/.test(command))
  return (
    <ul className="grid gap-4 sm:grid-cols-3">
      {tasks.map(({ command, title, description }) => (
        <li key={command}>
          <Link
            href={formPage(command)}
            className="bg-surface hover:border-accent block h-full rounded-lg border p-4"
          >
            <span className="block font-serif text-base font-semibold">{title}</span>
            <span className="text-muted mt-1 block">{description}</span>
          </Link>
        </li>
      ))}
    </ul>
  )
}
