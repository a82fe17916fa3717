import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { Checkbox, Field } from '@/components/ui/field.tsx'
import { languageName } from '@/lib/base/languages.ts'
import type { TextColumn } from '@/lib/dataset/manifest.ts'
import { defaultColumns, type Ratable, type RatedColumns } from '@/lib/ratings/dataset-defaults.ts'

const MAX_IN_COLUMN = 6

interface ColumnChoiceProps {
  manifest: Ratable
  chosen: RatedColumns
  onChange: (chosen: RatedColumns) => void
}

/** Which column is the source, and which are its translations. Systems, or references in one language, can be rated together. */
export function ColumnChoice({ manifest, chosen, onChange }: ColumnChoiceProps): ReactNode {
  const { texts, roles } = manifest
  const { source, translations } = chosen
  const others = texts.filter(({ column }) => column !== source)
  const languages = others
    .filter(({ column }) => roles.references.includes(column))
    .map(({ language }) => language)
  const canCompare = roles.systems.length > 0 || new Set(languages).size < languages.length
  const labelOf = ({ column, language }: TextColumn): string =>
    column === language ? languageName(language) : column
  const options = (columns: TextColumn[]): ReactNode =>
    columns.map((text) => (
      <option key={text.column} value={text.column}>
        {labelOf(text)}
      </option>
    ))
  const choose = (translations: string[]): void => onChange({ source, translations })
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Source">
        <select
          className="control"
          value={source}
          onChange={({ target }) => onChange(defaultColumns(manifest, target.value))}
        >
          {options(texts)}
        </select>
      </Field>
      {canCompare && others.length > 1 ? (
        <fieldset
          className={clsx(
            'grid min-w-0 content-start gap-x-4',
            others.length > MAX_IN_COLUMN && 'col-span-full grid-cols-2 sm:grid-cols-3',
          )}
        >
          <legend className="mb-1 font-medium">Translations</legend>
          {others.map((text) => (
            <Checkbox
              key={text.column}
              label={<span className="wrap-anywhere">{labelOf(text)}</span>}
              checked={translations.includes(text.column)}
              onChange={({ target }) =>
                choose(
                  target.checked
                    ? [...translations, text.column]
                    : translations.filter((name) => name !== text.column),
                )
              }
            />
          ))}
          <p className="text-muted col-span-full text-xs">
            Each is rated on every row drawn. Annotators are not told which is which.
          </p>
        </fieldset>
      ) : (
        <Field label="Translation">
          <select
            className="control"
            value={translations[0]}
            onChange={({ target }) => choose([target.value])}
          >
            {options(others)}
          </select>
        </Field>
      )}
    </div>
  )
}
