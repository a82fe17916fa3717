import { openDatabase, type Schema } from '../../workspace/database.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import type { Job } from './job.ts'

const SCHEMA: Schema = {
  part: 'jobs',
  migrations: [
    'CREATE TABLE jobs (place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, job TEXT NOT NULL) STRICT',
  ],
}

export function saveJob(workspace: Workspace, job: Job): void {
  openDatabase(workspace, SCHEMA).run(
    'INSERT INTO jobs (id, job) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET job = excluded.job',
    job.id,
    JSON.stringify(job),
  )
}

export function loadJob(workspace: Workspace, id: string): Job | undefined {
  const row = openDatabase(workspace, SCHEMA).get<{ job: string }>('SELECT job FROM jobs WHERE id = ?', id)
  return row && (JSON.parse(row.job) as Job)
}

/** The newest first, each without its result's data, which can be large. */
export function loadJobs(workspace: Workspace): Job[] {
  return openDatabase(workspace, SCHEMA)
    .all<{ job: string }>(`SELECT json_remove(job, '$.result.data') AS job FROM jobs ORDER BY place DESC`)
    .map(({ job }) => JSON.parse(job) as Job)
}

export function deleteJob(workspace: Workspace, id: string): void {
  openDatabase(workspace, SCHEMA).run('DELETE FROM jobs WHERE id = ?', id)
}
