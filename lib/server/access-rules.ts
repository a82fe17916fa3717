import { type LinkRole, ROLE_SECTIONS } from '../workspace/links.ts'

/** Who may reach a path. A link's holder reaches only the paths that carry that link's id. */
export type Rule = { who: 'anyone' } | { who: 'owner' } | { who: LinkRole; link: string }

/** The app's own code and fonts, which hold nothing from the workspace. */
const PUBLIC = /^\/(_next\/static\/.+|icon\.svg|offline\.js)$/

/** Each covers `/SECTION/…` and `/api/SECTION/…`. */
const OWNER_SECTIONS = new Set([
  'campaigns',
  'datasets',
  'engine',
  'files',
  'folders',
  'jobs',
  'links',
  'outputs',
  'reviews',
  'studies',
  'tasks',
  'uploads',
])

/** Undefined for a path that no rule covers, which nobody may reach. */
export function ruleFor(pathname: string): Rule | undefined {
  if (pathname === '/') return { who: 'owner' }
  if (PUBLIC.test(pathname)) return { who: 'anyone' }
  const [, section = '', link] = pathname.replace(/^\/api(?=\/)/, '').split('/')
  if (OWNER_SECTIONS.has(section)) return { who: 'owner' }
  const role = (Object.keys(ROLE_SECTIONS) as LinkRole[]).find((role) => ROLE_SECTIONS[role] === section)
  return role && link ? { who: role, link } : undefined
}
