import type { ReactNode } from 'react'

interface ChooseProps {
  label: string
  value: string | undefined
  options: readonly (readonly [value: string, label: string])[]
  onChange: (value: string) => void
}

/** A labelled list to choose from. Nothing is drawn where there is no choice. */
export function Choose({ label, value = '', options, onChange }: ChooseProps): ReactNode {
  if (options.length < 2) return null
  return (
    <label className="flex max-w-full min-w-0 items-center gap-2">
      <span className="text-muted whitespace-nowrap">{label}</span>
      <select className="control min-w-0" value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )
}
