export const campaignPage = (id: string): string => `/campaigns/${id}`

export const previewPage = (id: string): string => `${campaignPage(id)}/preview`

export const campaignApi = (id: string): string => `/api/campaigns/${id}`

/** `view` is the query string of a dataset's filtered view. */
export function newCampaignPage(dataset: string, view = ''): string {
  return `/campaigns/new?${new URLSearchParams({ dataset, ...(view && { view }) })}`
}
