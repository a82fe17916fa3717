import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { InputError, Refusal } from '../base/errors.ts'
import { headingOf } from '../base/format.ts'
import { openDatabase, type Schema } from './database.ts'
import type { Workspace } from './workspace.ts'

export const MAX_LINKS = 1000

/** The first part of the path of each role's pages, and of its routes after `/api`. Visitors share one open link. */
export const ROLE_SECTIONS = {
  annotator: 'rate',
  reviewer: 'review',
  visitor: 'join',
  reader: 'read',
} as const

export type LinkRole = keyof typeof ROLE_SECTIONS

/** One person's way in to one piece of work. The id is no secret; the token is. */
export interface Link {
  id: string
  role: LinkRole
  /** The id of the campaign or review. */
  subject: string
  name: string
  /** The name that the link was made with. What is seeded by it stays the same through a renaming. */
  originalName: string
  token: string
  revokedAt: number | null
}

export const personName = z
  .string()
  .trim()
  .min(1, 'give a name')
  .max(100)
  .regex(/^\P{Cc}*$/u, 'a name is one line of text')

export const LINKS: Schema = {
  part: 'links',
  migrations: [
    `CREATE TABLE links (
       id TEXT PRIMARY KEY,
       role TEXT NOT NULL,
       subject TEXT NOT NULL,
       name TEXT NOT NULL,
       token TEXT NOT NULL,
       revoked_at INTEGER,
       UNIQUE (role, subject, name)
     ) STRICT`,
    'ALTER TABLE links ADD COLUMN original_name TEXT',
  ],
}

const SELECT = `SELECT id, role, subject, name, coalesce(original_name, name) AS originalName, token,
                revoked_at AS revokedAt FROM links`

export const randomId = (): string => randomBytes(6).toString('hex')

/** Many random ids, for the price of one. */
export const randomKeys = (count: number): string[] =>
  randomBytes(6 * count)
    .toString('hex')
    .match(/.{12}/g) ?? []

export const randomToken = (): string => randomBytes(24).toString('hex')

export function findLink(workspace: Workspace, id: string): Link | undefined {
  return openDatabase(workspace, LINKS).get<Link>(`${SELECT} WHERE id = ?`, id)
}

export function getLink(workspace: Workspace, id: string): Link {
  const link = findLink(workspace, id)
  if (!link) throw new Refusal(404, 'There is no such link.')
  return link
}

/** In the order in which they were made, revoked ones included. */
export function listLinks(workspace: Workspace, role: LinkRole, subject: string): Link[] {
  const sql = `${SELECT} WHERE role = ? AND subject = ? ORDER BY rowid`
  return openDatabase(workspace, LINKS).all<Link>(sql, role, subject)
}

const nameTaken = (name: string): Error => new InputError(`${name} has a link already. Use another name.`)

/** Without a name, the person is "Annotator 1", "Annotator 2" and so on. */
export function createLink(workspace: Workspace, role: LinkRole, subject: string, name?: string): Link {
  const database = openDatabase(workspace, LINKS)
  return database.transaction(() => {
    const taken = new Set(listLinks(workspace, role, subject).map((link) => link.name))
    if (taken.size >= MAX_LINKS) throw new InputError(`There can be at most ${MAX_LINKS} links.`)
    if (name && taken.has(name)) throw nameTaken(name)
    const title = headingOf(role)
    let number = taken.size + 1
    while (taken.has(`${title} ${number}`)) number++
    const id = randomId()
    const values = [id, role, subject, name || `${title} ${number}`, randomToken()]
    database.run('INSERT INTO links (id, role, subject, name, token) VALUES (?, ?, ?, ?, ?)', ...values)
    return getLink(workspace, id)
  })
}

export function renameLink(workspace: Workspace, id: string, name: string): void {
  const database = openDatabase(workspace, LINKS)
  database.transaction(() => {
    const { role, subject, originalName } = getLink(workspace, id)
    const others = listLinks(workspace, role, subject).filter((link) => link.id !== id)
    if (others.some((link) => link.name === name)) throw nameTaken(name)
    database.run('UPDATE links SET name = ?, original_name = ? WHERE id = ?', name, originalName, id)
  })
}

/** The person's answers stay. */
export function revokeLink(workspace: Workspace, id: string): void {
  openDatabase(workspace, LINKS).run('UPDATE links SET revoked_at = ? WHERE id = ?', Date.now(), id)
}

/** Gives the same person a new token, with which they go on where they were. The old one stops working. */
export function renewLink(workspace: Workspace, id: string): void {
  const sql = 'UPDATE links SET token = ?, revoked_at = NULL WHERE id = ?'
  openDatabase(workspace, LINKS).run(sql, randomToken(), id)
}

/** What to send the person, after the server's origin. */
export function linkPath({ role, id, token }: Link): string {
  return `/${ROLE_SECTIONS[role]}/${id}?token=${token}`
}

/** A link as its owner is shown it. */
export interface ShownLink extends Pick<Link, 'id' | 'name'> {
  /** From `linkPath`. */
  path: string
  revoked: boolean
}

export function showLink(link: Link): ShownLink {
  return { id: link.id, name: link.name, path: linkPath(link), revoked: link.revokedAt !== null }
}
