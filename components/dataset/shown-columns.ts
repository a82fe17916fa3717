import type { Manifest } from '@/lib/dataset/manifest.ts'

/** Up to the first number of texts are all shown. Of more, only the second number are. */
const MAX_ALL_SHOWN = 6
const SHOWN_OF_MANY = 4

/** The texts to show until someone chooses. Of many, these are the source, the references and the first systems. */
export function defaultColumns({ texts, roles }: Manifest): string[] {
  const all = texts.map(({ column }) => column)
  if (all.length <= MAX_ALL_SHOWN) return all
  const [references, systems] = [roles.references, roles.systems]
  // At least one system is shown, however many references there are.
  const leading = [roles.source ?? [], references].flat().slice(0, SHOWN_OF_MANY - 1)
  return [...new Set([...leading, ...systems, ...references, ...all])].slice(0, SHOWN_OF_MANY)
}

/** Those of the chosen that exist, in their order. If none does, the defaults. */
export function shownColumns(
  all: readonly string[],
  chosen: readonly string[],
  defaults: string[],
): string[] {
  const shown = [...new Set(chosen)].filter((key) => all.includes(key))
  return shown.length > 0 ? shown : defaults
}
