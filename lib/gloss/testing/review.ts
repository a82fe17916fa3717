import { join } from 'node:path'
import { scratchFolder } from '../../testing/files.ts'
import { runTask } from '../../workspace/task.ts'
import { browseChunks } from '../browse.ts'
import { exportGlossTask, exportVerdictsTask } from '../kind.ts'
import { inviteReviewer } from '../review/owner.ts'
import { receiveRulings } from '../review/reviewer.ts'
import { build, documentsFile, EXAMPLE, modelThatSays, readJsonLines } from './corpus.ts'

export const DOCUMENTS = [
  EXAMPLE,
  {
    id: 'b',
    split: 'test',
    english: '😀 The man sleeps.\nThe nation is up.',
    twi: '😀 Ͻbarima no da.\nƆman no nyane.',
  },
]

export const SPANS = { man: 'Ɔbarima', nation: 'no' }

/** A dataset of four brackets, two of them wrong, with one reviewer. */
export async function review(size = 3) {
  const built = await build([documentsFile(DOCUMENTS)], await modelThatSays(SPANS))
  const { workspace, dataset } = built
  const invite = (name?: string) => inviteReviewer(workspace, dataset, { name, seed: 7, size })
  const link = await invite()
  let time = 0
  const send = (rulings: Record<string, object>, id = link.id) => {
    const answers = Object.entries(rulings).map(([key, value]) => ({
      id: String(++time),
      key,
      value,
      madeAt: time,
    }))
    return receiveRulings(workspace, id, { answers, since: '' })
  }
  const found = async (query: string) =>
    (await browseChunks(workspace, dataset, new URLSearchParams(query), 1)).chunks.flatMap(
      ({ matches, id }) => matches ?? id,
    )
  const exported = async (as: 'nllb' | 'glossary' | 'verdicts', uncorrected = false) => {
    const out = join(scratchFolder(), 'out.jsonl')
    if (as === 'verdicts') await runTask(exportVerdictsTask, { review: dataset.folder, out }, { workspace })
    // As from a shell with no --data.
    else await runTask(exportGlossTask, { folder: dataset.folder, as, out, uncorrected })
    return readJsonLines(out)
  }
  return { ...built, link, invite, send, found, exported }
}
