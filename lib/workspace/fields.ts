import { z } from 'zod'
import { headingOf } from '../base/format.ts'

/** What an option's schema says through `.meta()`, beside its description. */
export interface FieldHints {
  /** The form's label, where the option's name would not do. */
  label?: string
  /** The value's name in the command's help, such as FILE. */
  placeholder?: string
  /** Given by position on the command line. */
  positional?: boolean
  /** The value is a path: one to read can be uploaded, and one to write exists on the command line only. */
  path?: 'read' | 'write'
  /** Folded away in the form. */
  advanced?: boolean
}

declare module 'zod' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the hints into zod's own interface
  interface GlobalMeta extends FieldHints {}
}

/** An option as plain data, from which both the flag and the form control are made. */
export interface Field extends FieldHints {
  key: string
  label: string
  description: string
  type: 'string' | 'number' | 'boolean'
  many: boolean
  required: boolean
  choices?: string[]
  default?: unknown
}

export function fieldsOf(schema: z.ZodObject): Field[] {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input' })
  return Object.entries(properties).map(([key, declared]) => {
    const property = declared as z.core.JSONSchema.JSONSchema & FieldHints
    const value = (property.items ?? property) as z.core.JSONSchema.JSONSchema
    return {
      key,
      label: property.label ?? headingOf(key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)),
      description: property.description ?? '',
      type:
        value.type === 'boolean' ? 'boolean' : /number|integer/.test(`${value.type}`) ? 'number' : 'string',
      many: property.type === 'array',
      required: required.includes(key),
      choices: value.enum?.map(String),
      default: property.default,
      placeholder: property.placeholder,
      positional: property.positional,
      path: property.path,
      advanced: property.advanced,
    }
  })
}

export function flagOf({ key, type, default: fallback }: Field): string {
  const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
  return type === 'boolean' && fallback === true ? `--no-${name}` : `--${name}`
}
