import { InputError } from '../base/errors.ts'
import type { ImportedColumn, Layout, LayoutFinder } from '../dataset/layout.ts'
import type { Roles, TextColumn } from '../dataset/manifest.ts'
import type { Input } from '../input/input.ts'
import type { DecimalComma } from './cell-types.ts'
import { givenOf } from './given.ts'
import type { ImportOptions } from './options.ts'
import { type Plan, planOf } from './plan.ts'
import type { Survey } from './survey.ts'
import { describeTexts } from './texts.ts'

/** How to store a table, going by the rows surveyed. */
export interface Design {
  plan: Plan
  /** As they are stored. */
  columns: ImportedColumn[]
  texts: TextColumn[]
  roles: Roles
  /** Set if the table has the columns of a kind other than the plain one. */
  layout?: Layout
}

function decimalCommaOf({ parts }: Input, { decimal }: ImportOptions): DecimalComma {
  if (decimal) return decimal === 'comma' ? 'yes' : 'no'
  return parts.every((part) => part.decimalComma) ? 'likely' : 'no'
}

export function designOf(
  survey: Survey,
  input: Input,
  options: ImportOptions,
  finders: readonly LayoutFinder[],
): Design {
  if (survey.rows === 0) throw new InputError('There are no rows to import.')
  const plan = planOf(survey, decimalCommaOf(input, options))
  const { texts, roles } = describeTexts(plan.columns, givenOf(plan.columns, input.parts, options))
  // To choose among the columns is to ask for a plain table.
  const isPlain = [options.text, options.role, options.language].some((choices) => choices?.length)
  const layout = isPlain ? undefined : finders.map((find) => find(plan.columns)).find(Boolean)
  const plain = plan.columns.map((column): ImportedColumn => {
    const isText = texts.some((text) => text.column === column.name)
    return { ...column, type: isText ? 'text' : column.name === roles.document ? 'string' : column.type }
  })
  return { plan, columns: layout?.columns ?? plain, texts, roles, layout }
}
