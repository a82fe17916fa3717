import { stringify } from 'yaml'
import { groupBy } from '../base/collections.ts'
import { UNKNOWN_LANGUAGE } from '../base/languages.ts'
import type { Manifest } from './manifest.ts'
import { UNSPECIFIED } from './options.ts'

/** The Hugging Face dataset card. Its header is what makes `load_dataset` read `data/` and nothing else. */
export function renderCard(manifest: Manifest, body: string): string {
  const { title, description, license, attribution, texts, shards } = manifest
  const splits = [...groupBy(shards, (shard) => shard.split).keys()]
  const header = {
    pretty_name: title,
    language: [...new Set(texts.map((text) => text.language))].filter((code) => code !== UNKNOWN_LANGUAGE),
    license: license === UNSPECIFIED ? 'unknown' : license.toLowerCase().replaceAll(' ', '-'),
    task_categories: ['translation'],
    configs: [
      {
        config_name: 'default',
        // `datasets` caches by the folder's name and this header, and would give a rebuild the earlier rows.
        description: `Content hash ${manifest.hash}`,
        data_files: splits.map((split) => ({ split, path: `data/${split}-*.parquet` })),
      },
    ],
  }
  return [
    // YAML 1.1, as Python reads it: there, Norwegian's bare `no` would be false.
    `---\n${stringify(header, { version: '1.1' })}---`,
    `# ${title}`,
    description,
    body.trim(),
    '## Licence and attribution',
    `Licence: ${license}`,
    `Attribution: ${attribution}\n`,
  ].join('\n\n')
}
