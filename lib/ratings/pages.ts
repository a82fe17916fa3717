export const campaignPage = (id: string): string => `/campaigns/${id}`

export const previewPage = (id: string): string => `${campaignPage(id)}/preview`

/** The MQM errors behind a cell of the report. */
export function errorsPage(id: string, chosen: { category: string; system?: string }): string {
  const { category, system } = chosen
  return `${campaignPage(id)}/errors?${new URLSearchParams({ category, ...(system && { system }) })}`
}

export const campaignApi = (id: string): string => `/api/campaigns/${id}`

/** `view` is the query string of a dataset's filtered view. */
export function newCampaignPage(dataset: string, view = ''): string {
  return `/campaigns/new?${new URLSearchParams({ dataset, ...(view && { view }) })}`
}
