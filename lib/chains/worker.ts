import { type Call, serveCalls } from '../base/workers.ts'
import { scanIds, scanText, scanWords } from './scan.ts'
import { writeShard } from './shard.ts'

const functions = { scanIds, scanWords, scanText, writeShard }

export type ChainWorker = Call<typeof functions>

export default serveCalls(functions)
