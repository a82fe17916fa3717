import type { Dataset } from '@/lib/dataset/manifest.ts'
import { type Engine, sharedEngine } from '@/lib/query/engine.ts'

export function ask<Result>(
  dataset: Dataset,
  { here }: { here(engine: Engine): Promise<Result> },
): Promise<Result> {
  return here(sharedEngine(dataset))
}
