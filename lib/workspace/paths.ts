import type { z } from 'zod'
import { InputError } from '../base/errors.ts'
import { realPathOf } from '../base/files.ts'
import { checkFileDestination } from '../dataset/staging.ts'
import { type Field, fieldsOf } from './fields.ts'

/** Refuses, before any work, a file to write that is an input or lies in a dataset. Gives the paths to read. */
export function checkPaths(schema: z.ZodObject, options: Record<string, unknown>): string[] {
  const fields = fieldsOf(schema)
  const pathsOf = ({ key }: Field): string[] => [options[key] ?? []].flat().map(String)
  const inputs = fields.filter(({ path }) => path === 'read').flatMap(pathsOf)
  const files = fields.filter(({ path, placeholder }) => path === 'write' && placeholder !== 'DIR')
  for (const file of files.flatMap(pathsOf)) {
    checkFileDestination(file)
    if (inputs.some((input) => realPathOf(input) === realPathOf(file)))
      throw new InputError(`${file} is an input, so it cannot be written over. Choose another name.`)
  }
  return inputs
}
