import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parquetReadObjects } from 'hyparquet'

export function clientOf(command: string, origin: string, workspace: string) {
  const owner = readFileSync(join(workspace, 'owner-token'), 'utf8').trim()
  async function request(path: string, body?: object, token = owner) {
    const init = {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    }
    const response = await fetch(`${origin}/api/${path}`, init)
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
    return response
  }
  function run(...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args, '--data', workspace], {
      encoding: 'utf8',
    })
    if (status !== 0) throw new Error(stderr)
    return stdout
  }
  return {
    run,
    request,
    json: async (...args: Parameters<typeof request>) => (await request(...args)).json(),
    lines: async (path: string) =>
      (await (await request(path)).text())
        .trim()
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  }
}

export const partsOfLink = (path: string) => {
  const [, id, token] = /(\w+)\?token=(\w+)$/.exec(path)!
  return { id: id!, token: token! }
}

const pick = (object, ...keys: string[]) => Object.fromEntries(keys.map((key) => [key, object[key]]))

/** All that a user stored in a workspace, read through the commands and routes of any release. */
export async function contentsOf({ run, json, lines }: ReturnType<typeof clientOf>, workspace: string) {
  const folderOf = (name: string) => join(workspace, 'datasets', name)
  const datasets = []
  for (const { name, manifest } of (await json('datasets')).datasets) {
    run('verify', folderOf(name))
    datasets.push({
      name,
      ...pick(manifest, 'kind', 'hash', 'texts', 'facets'),
      rows: await lines(`datasets/${name}/export?format=jsonl`),
    })
  }
  const campaigns = []
  for (const { id, title } of await json('campaigns')) {
    const links = await json(`campaigns/${id}/links`)
    const open = links.find(({ revoked }) => !revoked)
    const { snapshot } = await json(`rate/${open.id}`, undefined, partsOfLink(open.path).token)
    const ratings = await lines(`campaigns/${id}/export?format=jsonl`)
    campaigns.push({
      id,
      title,
      links: links.map((link) => pick(link, 'name', 'path', 'revoked')),
      answers: snapshot.answers,
      ratings,
    })
  }
  const evaluations = ['demo-chains --target fr', 'demo-gloss --target twi'].map((words) => {
    const [name, ...flags] = words.split(' ')
    const { systems } = JSON.parse(run('evaluate', folderOf(name!), ...flags, '--json'))
    return systems.map(({ system, chrf }) => ({ system, chrf: chrf.toFixed(6) }))
  })
  const out = join(workspace, 'corrected')
  const { manifest } = JSON.parse(run('gloss', 'correct', folderOf('demo-gloss'), '--out', out, '--json'))
  const file = new Uint8Array(readFileSync(join(out, manifest.shards[0].path))).buffer
  const corrected = await parquetReadObjects({
    file,
    columns: ['id', 'english_pretranslated', 'twi_bracketed'],
  })
  const segments = await lines('studies/demo-mirror/segments?format=jsonl&direction=back&all=true')
  const jobs = (await json('jobs')).jobs.map((job) => pick(job, 'id', 'command', 'state'))
  return { datasets, campaigns, evaluations, corrected, segments, jobs }
}
