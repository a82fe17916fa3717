export interface Progress {
  stage: string
  done: number
  /** Absent where the amount of work is not known beforehand. */
  total?: number
}

/** Cheap, so call it often: each interface does its own throttling. */
export type OnProgress = (update: Progress) => void
