import { InputError } from '../../base/errors.ts'

const HUB_NAME = /^hf:\/\/datasets\/([\w.-]+\/[\w.-]+)(?:@([^/]+))?(\/.*)?$/
const HUB_PAGE = /^https:\/\/huggingface\.co\/datasets\/([\w.-]+\/[\w.-]+)(?:\/tree\/([^/]+)(\/.*)?)?\/?$/

/** The address of a hosted dataset's folder, ending in a slash. */
export function folderAddress(given: string): string {
  const [, repository, revision = 'main', path = ''] = HUB_NAME.exec(given) ?? HUB_PAGE.exec(given) ?? []
  const address = repository
    ? `https://huggingface.co/datasets/${repository}/resolve/${revision}${path}`
    : given
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new InputError(
      '--data-url takes the https:// address of a dataset’s folder, or hf://datasets/OWNER/NAME.',
    )
  const { username, password, search, hash, href } = new URL(address)
  if (username || password || search || hash)
    throw new InputError(
      '--data-url is published with the site, so it cannot hold a password, a query or a fragment.',
    )
  return href.replace(/\/?$/, '/')
}
