// Bundles the static site into dist/site, from the app's own pages and components.
import { copyFileSync, readFileSync, rmSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import tailwind from '@tailwindcss/postcss'
import { build, type Plugin } from 'esbuild'
import postcss from 'postcss'
import { ASSET_FOLDER } from '../lib/registry/publish/site.ts'

const OUT = 'dist/site'

/**
 * Each module that needs a server, with the file of site/stand-ins that takes its place. A stand-in that imports
 * the module it replaces gets the original. `A > B` replaces B only where A imports it.
 */
const STAND_INS: Record<string, string> = {
  'next/link': 'link.tsx',
  'next/navigation': 'navigation.ts',
  snappy: 'snappy.ts',
  'write-excel-file/node': 'workbook.ts',
  'app/(owner)/datasets/[name]/load.tsx': 'load.tsx',
  'components/dataset/ask.ts': 'ask.ts',
  'components/dataset/card-panel.tsx': 'card-panel.tsx',
  'components/dataset/list/export-menu.tsx': 'export-menu.tsx',
  'components/dataset/use-row.ts': 'use-row.ts',
  'components/evaluation/chunk-drops.tsx': 'absent.ts',
  'components/query/search-results.tsx': 'search-results.tsx',
  'components/ratings/new-campaign-link.tsx': 'absent.ts',
  'components/registry/views.ts': 'views.ts',
  'components/workspace/current-reader.ts': 'absent.ts',
  'components/workspace/dataset-actions.tsx': 'absent.ts',
  'components/workspace/reader-links.tsx': 'absent.ts',
  'lib/base/api.ts': 'api.ts',
  'lib/dataset/export-file.ts': 'absent.ts',
  'lib/dataset/parts.ts': 'absent.ts',
  'lib/dataset/read.ts': 'read.ts',
  'lib/dataset/verify.ts': 'absent.ts',
  'lib/dataset/writers/text-files.ts > lib/base/scratch.ts': 'memory-files.ts',
  'lib/dataset/writers/text-files.ts > node:fs': 'memory-files.ts',
  'lib/dataset/writers/text-files.ts > node:path': 'memory-files.ts',
  'lib/gloss/review/state.ts': 'absent.ts',
  'lib/query/engine-host.ts': 'engine-host.ts',
  'lib/query/native.ts': 'native.ts',
  'lib/registry/kinds.ts': 'kinds.ts',
  'lib/workspace/workspace.ts': 'absent.ts',
}

/** Shared modules import these for functions that the site never calls. */
const NODE_ONLY = /^(node:|@node-rs\/)/

const fromRoot = (path: string): string => relative('.', path).replaceAll('\\', '/')

const standIns: Plugin = {
  name: 'stand-ins',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, importer, resolveDir, kind }) => {
      if (kind === 'entry-point' || importer.includes('node_modules')) return undefined
      const module = path.startsWith('.') ? fromRoot(resolve(resolveDir, path)) : path.replace(/^@\//, '')
      const name = STAND_INS[`${fromRoot(importer)} > ${module}`] ?? STAND_INS[module]
      const standIn = name && resolve('site/stand-ins', name)
      if (standIn && standIn !== importer) return { path: standIn }
      return NODE_ONLY.test(path) ? { external: true, sideEffects: false } : undefined
    })
  },
}

const styles: Plugin = {
  name: 'tailwind',
  setup({ onLoad }) {
    onLoad({ filter: /globals\.css$/ }, async ({ path }) => {
      const { css } = await postcss(tailwind()).process(readFileSync(path), { from: path })
      return { contents: css, loader: 'css' }
    })
  },
}

rmSync(OUT, { recursive: true, force: true })
const shared = { bundle: true, minify: true, outdir: `${OUT}/${ASSET_FOLDER}`, target: 'es2023' }
await build({ ...shared, entryPoints: ['site/worker.ts'] })
const { metafile } = await build({
  ...shared,
  entryPoints: ['site/main.tsx', 'site/chinese.css'],
  format: 'esm',
  jsx: 'automatic',
  splitting: true,
  metafile: true,
  inject: ['site/stand-ins/buffer.ts'],
  loader: { '.woff2': 'file' },
  plugins: [standIns, styles],
})
const unmet = Object.values(metafile.outputs).flatMap(({ imports }) =>
  imports.filter(({ path }) => NODE_ONLY.test(path)),
)
if (unmet.length > 0)
  throw new Error(
    `The site would call ${unmet.map(({ path }) => path).join(', ')}. Give the module that does a stand-in.`,
  )
copyFileSync('site/index.html', `${OUT}/index.html`)
copyFileSync('app/icon.svg', `${OUT}/${ASSET_FOLDER}/icon.svg`)
