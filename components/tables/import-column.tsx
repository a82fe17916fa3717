import { type ReactNode, useState } from 'react'
import { languageName, UNKNOWN_LANGUAGE } from '@/lib/base/languages.ts'
import { languageOfCode, languageOfName } from '@/lib/input/column-languages.ts'
import type { RoleName } from '@/lib/tables/options.ts'
import type { ImportPreview } from '@/lib/tables/preview.ts'

const ROLE_LABELS: Record<RoleName, string> = {
  source: 'Source',
  reference: 'Reference',
  system: 'System',
  text: 'Other text',
  document: 'Document',
  other: 'Not text',
}

interface ColumnHeadingProps {
  column: ImportPreview['columns'][number]
  /** As last chosen, which the column follows a moment later. */
  role: string
  onChoose: (key: 'role' | 'language', value: string) => void
}

/** A column's name, with its role and its language to change. */
export function ColumnHeading({
  column: { name, type, language },
  role,
  onChoose,
}: ColumnHeadingProps): ReactNode {
  const [typed, setTyped] = useState<string>()
  const codeOf = (text: string): string | undefined =>
    text.trim() === '' ? UNKNOWN_LANGUAGE : (languageOfCode(text) ?? languageOfName(text))
  function change(input: HTMLInputElement): void {
    setTyped(input.value)
    const code = codeOf(input.value)
    input.setCustomValidity(code ? '' : 'Give a language’s code, such as fr, or its English name.')
    if (code) onChoose('language', code)
  }
  return (
    <th scope="col" className="p-2 text-start align-top font-normal">
      <bdi className="mb-1 block font-semibold whitespace-nowrap">{name}</bdi>
      <div className="flex flex-col gap-1 *:w-36">
        {name !== 'id' && !type.endsWith('[]') && (
          <select
            aria-label={`Role of ${name}`}
            className="control"
            value={role}
            onChange={({ target }) => onChoose('role', target.value)}
          >
            {Object.entries(ROLE_LABELS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        )}
        {language && (
          <input
            aria-label={`Language of ${name}`}
            className="control"
            placeholder="Language"
            value={typed ?? (language === UNKNOWN_LANGUAGE ? '' : languageName(language))}
            aria-invalid={typed !== undefined && !codeOf(typed)}
            onChange={({ target }) => change(target)}
            onBlur={({ target }) => target.validity.valid && setTyped(undefined)}
            // It would send the form before the change is seen.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
      </div>
    </th>
  )
}
