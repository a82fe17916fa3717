import { z } from 'zod'
import { manifestSchema } from './manifest.ts'
import { proposeRoles } from './roles.ts'

const formatOne = manifestSchema
  .omit({ roles: true })
  .extend({ format: z.literal(1) })
  .transform((earlier) => ({
    ...earlier,
    format: 2 as const,
    roles: proposeRoles(earlier.texts, earlier.facets),
  }))

/** Reads a manifest of any released format as one of today's. The dataset's files stay as they are. */
export function schemaOfFormat(format: unknown): typeof formatOne | typeof manifestSchema {
  return format === 1 ? formatOne : manifestSchema
}
