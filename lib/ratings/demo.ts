import { Checksum } from '../base/checksum.ts'
import { UDHR_ATTRIBUTION, udhrArticles } from '../base/udhr.ts'
import type { Workspace } from '../workspace/workspace.ts'
import type { Campaign, RatingItem } from './campaign.ts'
import { createCampaign } from './create.ts'

/** The declaration's 50 paragraphs in English and Twi, ready to be rated. */
export function addDemoCampaign(workspace: Workspace): Promise<Campaign> {
  const twi = udhrArticles('tw')
  const items: RatingItem[] = udhrArticles('en').flatMap((paragraphs, article) =>
    paragraphs.map((text, paragraph) => ({
      id: `article-${article + 1}.${paragraph + 1}`,
      source: { text, language: 'en' },
      translation: { text: twi[article]![paragraph]!, language: 'tw' },
    })),
  )
  const hash = new Checksum().update(JSON.stringify(items)).hex()
  return createCampaign(
    workspace,
    {
      dataset: { name: 'udhr', hash, attribution: UDHR_ATTRIBUTION },
      candidates: items,
      itemsOf: (drawn) => drawn,
    },
    { title: 'Demo: the Universal Declaration of Human Rights in Twi' },
  )
}
