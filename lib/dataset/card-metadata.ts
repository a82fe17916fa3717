// The Hub refuses an upload whose card has a language or a licence outside its own lists.
import anyAscii from 'any-ascii'
import { knownLanguageName } from '../base/languages.ts'
import { UNSPECIFIED } from './options.ts'

/** From https://huggingface.co/docs/hub/repositories-licenses, without those that are only for models. */
const HUB_LICENSES =
  `afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear
  bsl-1.0 c-uda cc cc0-1.0 cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0
  cc-by-nc-nd-3.0 cc-by-nc-nd-4.0 cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cc-by-nd-4.0 cc-by-sa-3.0
  cc-by-sa-4.0 cdla-permissive-1.0 cdla-permissive-2.0 cdla-sharing-1.0 ecl-2.0 epl-1.0 epl-2.0 etalab-2.0
  eupl-1.1 gfdl gpl gpl-2.0 gpl-3.0 isc lgpl lgpl-2.1 lgpl-3.0 lgpl-lr lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl
  odc-by ofl-1.1 openrail osl-3.0 pddl postgresql unlicense wtfpl zlib unknown other`.split(/\s+/)

const MAX_NAME_LENGTH = 80

/** All that the Hub allows in `license_name`. */
const slugOf = (name: string): string =>
  anyAscii(name)
    .toLowerCase()
    .replace(/[^a-z0-9.]+/g, '-')
    .slice(0, MAX_NAME_LENGTH)
    .replace(/^[-.]+|[-.]+$/g, '')

/** The same for `Apache License, Version 2.0` and `apache-2.0`. */
const keyOf = (name: string): string => slugOf(name).replace(/\b(licen[cs]e|version|international)\b|-/g, '')

function hubLicense(name: string): string | undefined {
  return name === UNSPECIFIED ? 'unknown' : HUB_LICENSES.find((id) => keyOf(id) === keyOf(name))
}

/** A licence that the Hub does not list is `other`, with its name. */
export function licenseMetadata(license: string): { license: string | string[]; license_name?: string } {
  const names = (hubLicense(license) ? [license] : license.split(/[,;]| and | or /i))
    .map((name) => name.trim())
    .filter(Boolean)
  const ids = [...new Set(names.map((name) => hubLicense(name) ?? 'other'))]
  const unlisted = slugOf(names.filter((name) => !hubLicense(name)).join(' '))
  return { license: ids.length > 1 ? ids : (ids[0] ?? 'unknown'), license_name: unlisted || undefined }
}

/** `language` takes only ISO 639 codes. A tag with a script or a region goes whole under `language_bcp47`. */
export function languageMetadata(codes: readonly string[]): {
  language?: string[]
  language_bcp47?: string[]
} {
  const tags = [...new Set(codes.map((code) => code.replaceAll('_', '-')))]
  const bases = tags.map((tag) => tag.split('-')[0]!.toLowerCase())
  // Every two-letter code has a name here, but thousands of the three-letter ones have none.
  const isCode = (base: string): boolean =>
    base.length === 2 ? Boolean(knownLanguageName(base)) : /^(?!und|q[a-t])[a-z]{3}$/.test(base)
  const language = [...new Set(bases.filter(isCode))]
  const detailed = tags.filter((tag) => tag.includes('-'))
  return {
    ...(language.length > 0 && { language }),
    ...(detailed.length > 0 && { language_bcp47: detailed }),
  }
}
