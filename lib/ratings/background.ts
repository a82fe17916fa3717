import { inBackground } from '../workspace/background/call.ts'

export const campaignViews = inBackground<typeof import('./views.ts')>('ratings/views')
