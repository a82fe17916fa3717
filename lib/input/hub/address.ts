import { unescape } from 'node:querystring'
import { InputError } from '../../base/errors.ts'

/** What an address names. */
export interface HubAddress {
  /** OWNER/NAME. */
  repo: string
  revision?: string
  /** A file or a folder in the repository. */
  path?: string
  config?: string
  split?: string
}

const HUB_SITE = /^(?:https?:\/\/)?(?:www\.)?(?:huggingface|hf)\.co\//i
/** The Hub's own refs hold slashes, and it writes them unescaped. */
const REVISION = String.raw`(?<revision>refs/(?:convert|pr)/\w+|[^/]+)`
const REPO = String.raw`datasets/(?<repo>\w[\w.-]*(?:/\w[\w.-]*)?)`
const PATH = '(?:/(?<path>.+))?'
const IN_HF_SCHEME = new RegExp(`^${REPO}(?:@${REVISION})?${PATH}$`)
const ON_SITE = new RegExp(
  `^${REPO}(?:/(?:tree|blob|resolve|raw)/${REVISION}${PATH}|/viewer(?:/(?<config>[^/]+)(?:/(?<split>[^/]+))?)?)?$`,
)

/** Whether an input is an address rather than a path. */
export function isAddress(input: string): boolean {
  return /^\s*(hf|https?):\/\//i.test(input) || HUB_SITE.test(input.trim())
}

/** HF_ENDPOINT names a mirror or a private Hub, as it does for Hugging Face's own tools. */
export function hubEndpoint(): string {
  const endpoint = process.env.HF_ENDPOINT?.trim().replace(/\/+$/, '') || 'https://huggingface.co'
  if (!URL.canParse(endpoint) || !/^https?:\/\/[^@]+$/i.test(endpoint))
    throw new InputError('HF_ENDPOINT must be an address such as https://huggingface.co, without a password.')
  return endpoint
}

function partsOf(input: string, endpoint: string): Record<string, string | undefined> | undefined {
  if (/^hf:\/\//i.test(input)) return IN_HF_SCHEME.exec(input.slice(5).replace(/\/+$/, ''))?.groups
  const site = input.startsWith(`${endpoint}/`) ? `${endpoint}/` : HUB_SITE.exec(input)?.[0]
  return site ? ON_SITE.exec(input.slice(site.length).replace(/\/*([?#].*)?$/, ''))?.groups : undefined
}

export function parseAddress(input: string, endpoint: string): HubAddress {
  const parts = partsOf(input.trim(), endpoint)
  if (!parts) {
    throw new InputError(
      'That is not the address of a dataset on the Hub. Give hf://datasets/OWNER/NAME, or the address of its page. Download any other file first.',
    )
  }
  const [revision, path, config, split] = [parts.revision, parts.path, parts.config, parts.split].map(
    (part) => part && unescape(part),
  )
  return { repo: parts.repo!, revision, path, config, split }
}
