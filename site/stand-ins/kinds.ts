import type { PublishedDataset } from '@/lib/registry/publish/site.ts'
import { site } from '../catalogue.ts'

export function kindNamed(name: string): PublishedDataset['kind'] {
  return site().datasets.find(({ manifest }) => manifest.kind === name)!.kind
}
