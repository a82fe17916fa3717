import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { cp, readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { stringify } from 'yaml'
import { InputError } from '../../base/errors.ts'
import { isFolder, isWithin, withCleanUp } from '../../base/files.ts'
import { checkFileDestination } from '../../dataset/staging.ts'
import { ENGINE_FILES } from '../../query/engine-files.ts'
import { ASSET_FOLDER, FILE_FOLDER, PACKED_ENGINE, type Site, SITE_FILE } from './site.ts'

const BUNDLE = join(import.meta.dirname, '../../../dist/site')
const DRAFT_PREFIX = '.publishing-'
/** What publishing again replaces. Anything else, such as `.git` or `CNAME`, is the owner's. */
const OWN_ENTRIES = [SITE_FILE, 'index.html', ASSET_FOLDER, FILE_FOLDER]

function holdsSite(folder: string): boolean {
  const file = join(folder, SITE_FILE)
  return existsSync(file) && readFileSync(file, 'utf8').startsWith('{"hexapla":')
}

export function checkSiteFolder(folder: string, overwrite: boolean, inputs: readonly string[]): void {
  checkFileDestination(join(folder, SITE_FILE))
  if (!existsSync(folder)) return
  if (!isFolder(folder)) throw new InputError(`${folder} is a file, not a folder.`)
  const taken = OWN_ENTRIES.map((entry) => join(folder, entry)).filter((path) => existsSync(path))
  if (taken.length === 0) return
  if (!holdsSite(folder))
    throw new InputError(
      `Publishing would write over ${taken[0]}, which Hexapla did not write. Choose another folder.`,
    )
  if (!overwrite)
    throw new InputError(
      `${folder} already holds a site. Choose another name, or replace it with --overwrite.`,
    )
  const inside = inputs.find((input) => taken.some((path) => isWithin(input, path)))
  if (inside) throw new InputError(`Replacing the site would delete ${inside}. Move that out first.`)
}

async function writeProgram(folder: string): Promise<void> {
  const engine = dirname(createRequire(import.meta.url).resolve('@duckdb/duckdb-wasm'))
  await cp(BUNDLE, folder, { recursive: true })
  await cp(join(engine, ENGINE_FILES.worker), join(folder, ASSET_FOLDER, ENGINE_FILES.worker))
  await writeFile(
    join(folder, ASSET_FOLDER, PACKED_ENGINE),
    gzipSync(await readFile(join(engine, ENGINE_FILES.module))),
  )
}

/** What a Hugging Face Space and GitHub Pages need in order to serve the files as they are. */
function hostFiles({ title }: Site): Record<string, string> {
  return {
    'README.md': `---\n${stringify({ title, sdk: 'static' }, { version: '1.1' })}---\n\nA site published with Hexapla.\n`,
    '.nojekyll': '',
  }
}

/** An earlier site stays as it is until the new one is complete. */
export async function writeSite(
  folder: string,
  site: Site,
  addFiles: (draft: string) => Promise<void>,
): Promise<void> {
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  for (const entry of readdirSync(folder)) if (entry.startsWith(DRAFT_PREFIX)) remove(join(folder, entry))
  const draft = mkdtempSync(join(folder, DRAFT_PREFIX))
  await withCleanUp(
    () => remove(draft),
    async () => {
      await addFiles(draft)
      await writeProgram(draft)
      await writeFile(join(draft, SITE_FILE), JSON.stringify(site))
      for (const entry of OWN_ENTRIES) {
        remove(join(folder, entry))
        if (existsSync(join(draft, entry))) renameSync(join(draft, entry), join(folder, entry))
      }
    },
  )
  for (const [name, text] of Object.entries(hostFiles(site)))
    if (!existsSync(join(folder, name))) await writeFile(join(folder, name), text)
}
