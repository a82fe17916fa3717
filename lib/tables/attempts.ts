// Types come from every row, so that no late row is forced into a wrong one. To read a large input only once, an
// import goes by its first rows and has DuckDB check the others. Where that fails, it starts again with more care.
import { InputError } from '../base/errors.ts'
import { listed } from '../base/format.ts'
import { type Engine, EngineError, withEngine } from '../input/engine.ts'
import type { Input } from '../input/input.ts'
import type { ImportOptions } from './options.ts'
import { type Relation, relationOf } from './relation.ts'

/**
 * Runs `work` on the input, with DuckDB reading the files that it can. Should it fail on one, our own reader takes
 * over, which accounts for irregular rows and names the line of a bad one. `limit` bounds the rows taken that way.
 */
export function withRelation<Result>(
  { parts }: Input,
  { split }: ImportOptions,
  work: (engine: Engine, relation: Relation) => Promise<Result>,
  limit?: number,
): Promise<Result> {
  return withEngine(async (engine) => {
    const attempt = async (direct: boolean): Promise<Result> =>
      work(engine, await relationOf(engine, parts, { direct, limit, splitsByColumn: split === undefined }))
    try {
      return await attempt(true).catch((error: unknown) => {
        if (error instanceof EngineError && parts.some(({ scan, format }) => scan && format !== 'parquet'))
          return attempt(false)
        throw error
      })
    } catch (error) {
      if (!(error instanceof EngineError)) throw error
      throw new InputError(
        `${listed(
          parts.map(({ path }) => path),
          3,
        )} cannot be imported: ${error.message}`,
      )
    }
  })
}
