import type { FindStranded } from '../workspace/stranded.ts'

const FINDERS: readonly FindStranded[] = []

/** What every part of the product says that a deletion or a rebuild would strand. */
export const findStranded: FindStranded = async (...change) =>
  (await Promise.all(FINDERS.map((find) => find(...change)))).flat()
