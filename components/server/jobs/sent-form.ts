import type { Job } from '@/lib/server/jobs/job.ts'

/** A page may ask a question between a form and its job, and then start the job itself. */
let sent: { command: string; onJob: (job: Job) => void } | undefined

export function awaitJob(command: string, onJob: (job: Job) => void): void {
  sent = { command, onJob }
}

/** Tells the form that was last sent of the job that came of it. */
export function linkSentForm(job: Job): void {
  if (sent?.command === job.command) sent.onJob(job)
  sent = undefined
}

/** Sends the task's form as it now stands, if the page has one. */
export function resendForm(command: string): boolean {
  const form = document.forms.namedItem(command)
  form?.requestSubmit()
  return form !== null
}
