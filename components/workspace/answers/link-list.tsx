'use client'

import { type ReactNode, useState } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Notice } from '@/components/ui/status.tsx'
import { useChange } from '@/components/ui/use-change.ts'
import { CopyButton } from './copy-button.tsx'
import { type Person, PersonRow } from './person-row.tsx'
import { ReachAdvice } from './reach-advice.tsx'

interface LinkListProps {
  people: Person[]
  /** The route that takes `{ name }` and makes a link. */
  addPath: string
  /** From `sharedOrigin`. */
  origin: string | undefined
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
          <PersonRow key={person.id} person={person} address={() => addressOf(person)} />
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
