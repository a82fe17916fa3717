'use client'

import { type ReactNode, useState } from 'react'
import { Badge } from '@/components/ui/badge.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Notice, ProgressBar } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { formatCount } from '@/lib/base/format.ts'
import type { ShownLink } from '@/lib/workspace/links.ts'
import { CopyButton } from './copy-button.tsx'
import { ReachAdvice } from './reach-advice.tsx'

interface Person extends ShownLink {
  done: number
  total: number
}

interface LinkListProps {
  people: Person[]
  /** The route that takes `{ name }` and makes a link. */
  addPath: string
  /** From `sharedOrigin`. */
  origin: string | undefined
}

interface PersonRowProps {
  person: Person
  address: () => string
  act: (action: 'revoke' | 'renew') => void
}

function PersonRow({
  person: { name, path, revoked, done, total },
  address,
  act,
}: PersonRowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b py-2">
      <p className="min-w-0 flex-1 basis-32 font-medium wrap-anywhere">
        <bdi>{name}</bdi> {revoked && <Badge tone="bad">Revoked</Badge>}
      </p>
      <div className="flex w-40 items-center gap-2 sm:w-64">
        <ProgressBar label={`Progress of ${name}`} done={done} total={total} />
        <span className="text-muted min-w-16 shrink-0 text-end text-xs tabular-nums">
          {formatCount(done)} of {formatCount(total)}
        </span>
      </div>
      <div className="flex gap-1 sm:w-64 sm:justify-end">
        {revoked ? (
          <Button onClick={() => act('renew')} aria-label={`Make a new link for ${name}`}>
            Make a new link
          </Button>
        ) : (
          <>
            <CopyButton text={address} label={`Copy link of ${name}`}>
              Copy link
            </CopyButton>
            <a href={path} target="_blank" className={buttonClass('quiet')} aria-label={`Open as ${name}`}>
              Open
            </a>
            <Button look="quiet" onClick={() => act('revoke')} aria-label={`Revoke the link of ${name}`}>
              Revoke
            </Button>
          </>
        )}
      </div>
    </li>
  )
}

/** The owner's list of annotators or reviewers, with each one's link and progress. */
export function LinkList({ people, addPath, origin }: LinkListProps): ReactNode {
  const [name, setName] = useState('')
  const { mutate, error, isPending } = useChange()
  const addressOf = ({ path }: Person): string => (origin ?? window.location.origin) + path
  const active = people.filter((person) => !person.revoked)
  return (
    <>
      <ul className="empty:hidden">
        {people.map((person) => (
          <PersonRow
            key={person.id}
            person={person}
            address={() => addressOf(person)}
            act={(action) => mutate({ path: `/api/links/${person.id}`, body: { action } })}
          />
        ))}
      </ul>
      <form
        className="flex flex-wrap gap-2"
        onSubmit={(event) => {
          event.preventDefault()
          mutate(
            { path: addPath, body: { name: name.trim() || undefined } },
            { onSuccess: () => setName('') },
          )
        }}
      >
        <input
          className="control w-44"
          aria-label="Name for a new link"
          placeholder="Name (optional)"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" disabled={isPending} className="me-auto">
          Add a link
        </Button>
        {active.length > 1 && (
          <CopyButton text={() => active.map((person) => `${person.name}\t${addressOf(person)}`).join('\n')}>
            Copy all links
          </CopyButton>
        )}
      </form>
      {error && <Notice tone="bad">{error.message}</Notice>}
      <ReachAdvice origin={origin} />
    </>
  )
}
