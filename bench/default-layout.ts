import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describeFile } from '../lib/base/checksum.ts'
import { type Dataset, INDEX_FILE, MANIFEST_FILE } from '../lib/dataset/manifest.ts'
import { peerEnvironment } from './harness.ts'

/** The reference script writes this many chains to a file. */
const ROWS = 2000

const REWRITE = `import sys, pyarrow as pa, pyarrow.dataset as ds, pyarrow.parquet as pq
rows = ds.dataset(sys.argv[1]).head(${ROWS}, use_threads=False).to_pylist()
pq.write_table(pa.Table.from_pylist(rows), sys.argv[2])`

/**
 * Copies a dataset's first chains into one file in pyarrow's default layout, beside it in the workspace, so that
 * the same server and engine read both.
 */
export async function copyInDefaultLayout({ name, folder, manifest }: Dataset): Promise<Dataset> {
  const [copy, path] = [`${folder}-pyarrow`, 'data/train.parquet']
  mkdirSync(join(copy, 'data'), { recursive: true })
  execFileSync(join(peerEnvironment('chains'), 'python'), [
    '-c',
    REWRITE,
    join(folder, 'data'),
    join(copy, path),
  ])
  const { bytes, xxh3 } = await describeFile(join(copy, path))
  const rows = Math.min(ROWS, manifest.rows)
  const copied = { ...manifest, rows, shards: [{ path, split: 'train', rows, bytes, xxh3 }] }
  cpSync(join(folder, INDEX_FILE), join(copy, INDEX_FILE))
  writeFileSync(join(copy, MANIFEST_FILE), JSON.stringify(copied))
  return { name: `${name}-pyarrow`, folder: copy, manifest: copied }
}
