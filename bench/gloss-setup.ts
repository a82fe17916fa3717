import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { realPath } from '../lib/testing/files.ts'
import { WORK } from './harness.ts'

/** Of umT5's kind, and available everywhere. */
export const TOKENIZER = process.env.HEXAPLA_TOKENIZER ?? 'google-t5/t5-small'
export const WORKSPACE = join(WORK, 'gloss-workspace')

export const twi = (path: string): string => realPath('data/twi', path)

/** spaCy's models are not on PyPI. */
export function spacyModel(): string {
  const prefix = join(WORK, 'spacy-model')
  if (!existsSync(prefix)) {
    const source = ['-c', 'conda-forge', '--no-deps', 'spacy-model-en_core_web_sm=3.8.0']
    execFileSync('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...source])
  }
  return join(prefix, 'en_core_web_sm/en_core_web_sm-3.8.0')
}
