import { inBackground } from '../workspace/background/call.ts'
import type * as Views from './views.ts'

export const studyViews = inBackground<typeof Views>('mirror/views')
