export interface Progress {
  stage: string
  done: number
  /** Absent where the amount of work is not known beforehand. */
  total?: number
  /** What the work is held up by, as a sentence. While it is set, the pace so far says nothing of the time left. */
  waiting?: string
}

/** Cheap, so call it often: each interface does its own throttling. */
export type OnProgress = (update: Progress) => void
