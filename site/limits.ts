/** A host without range requests serves a dataset only if none of its files is larger. */
export const MAX_WHOLE_BYTES = 16_000_000
/** Above this, a search waits until its reader has seen the amount. */
export const MAX_UNASKED_BYTES = 20_000_000
