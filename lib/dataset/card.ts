import { stringify } from 'yaml'
import { groupBy } from '../base/collections.ts'
import { languageMetadata, licenseMetadata } from './card-metadata.ts'
import type { Manifest } from './manifest.ts'

/** Someone's own words, on one line, with nothing that Markdown would take for a tag, a link or emphasis. */
function asText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*[\]~]|(?<![\p{L}\p{N}])_|&(?=#?\w+;)/gu, '\\$&')
    .replaceAll('<', '&lt;')
}

/** The body is Markdown, but quotes the names of files and columns. A tag is text there, as it is in code. */
function withoutTags(markdown: string): string {
  return markdown.replace(/\\.|(?<!`)`[^`|\n]+`(?!`)|<(?=[a-z/!?])/gi, (found) =>
    found === '<' ? '&lt;' : found,
  )
}

/** The Hugging Face dataset card. Its header is what makes `load_dataset` read `data/` and nothing else. */
export function renderCard(manifest: Manifest, body: string): string {
  const { title, description, license, attribution, texts, shards } = manifest
  const splits = [...groupBy(shards, (shard) => shard.split).keys()]
  const header = {
    pretty_name: title,
    ...languageMetadata(texts.map((text) => text.language)),
    ...licenseMetadata(license),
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
    `# ${asText(title)}`,
    asText(description),
    withoutTags(body.trim()),
    '## Licence and attribution',
    `Licence: ${asText(license)}`,
    `Attribution: ${asText(attribution)}\n`,
  ].join('\n\n')
}
