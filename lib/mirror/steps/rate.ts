import { InputError } from '../../base/errors.ts'
import { counted, formatCount } from '../../base/format.ts'
import { type Campaign, provenanceOf } from '../../ratings/campaign.ts'
import { createCampaign } from '../../ratings/create.ts'
import { campaignPage } from '../../ratings/pages.ts'
import { getCampaign } from '../../ratings/store.ts'
import type { TaskContext, TaskResult } from '../../workspace/task.ts'
import type { Workspace } from '../../workspace/workspace.ts'
import { writePairedDataset } from '../dataset.ts'
import { committedDesign, type Study } from '../design.ts'
import { displayText } from '../item.ts'
import { readPairs } from '../pairs.ts'
import { campaignOf, getStudy, translationsKey, updateStudy } from '../store.ts'

/** Not all, since a translator may fail on some items for good. */
const MIN_TRANSLATED = 0.8

async function startCampaign(workspace: Workspace, study: Study): Promise<Campaign> {
  const { languages, seed } = committedDesign(study)
  const pairs = readPairs(workspace, study)
  const items = pairs.filter(({ isMirror }) => isMirror)
  const translated = items.filter(({ pivot }) => pivot)
  if (translated.length < MIN_TRANSLATED * items.length) {
    throw new InputError(
      `Translate more first: the sample is drawn once, and only ${formatCount(translated.length)} of ${counted(items.length, 'item')} could be in it.`,
    )
  }
  const dataset = await writePairedDataset(workspace, study, pairs)
  const campaign = await createCampaign(
    workspace,
    {
      dataset: provenanceOf(dataset),
      stratify: 'item_set',
      candidates: translated.map((pair) => ({ ...pair, id: pair.key, stratum: pair.set })),
      itemsOf: (drawn) =>
        drawn.map(({ id, native, pivot }) => ({
          id,
          source: { text: displayText(native), language: languages.native },
          translation: { text: displayText(pivot!), language: languages.pivot },
        })),
    },
    { title: `${study.name}: adequacy`, seed },
  )
  updateStudy(workspace, study.name, ({ campaigns }) => ({
    campaigns: { ...campaigns, [translationsKey(study)]: campaign.id },
  }))
  return campaign
}

/** Makes the study's campaign, or finds it if it has been made. */
export async function rateStudy(
  options: { study: string },
  { workspace }: TaskContext,
): Promise<TaskResult<Campaign>> {
  const study = getStudy(workspace, options.study)
  const existing = campaignOf(study)
  const campaign = existing ? getCampaign(workspace, existing) : await startCampaign(workspace, study)
  const page = campaignPage(campaign.id)
  const summary = `The campaign ${campaign.id} has ${counted(campaign.size, 'item')}. Its annotators’ links are in the app, at ${page}.`
  return { summary: [summary, ...campaign.notes].join('\n'), data: campaign, page }
}
