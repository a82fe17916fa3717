const SERIES = [2, 4, 1, 3]

/** The colour of a system or model, by its place among the others. */
export const seriesColour = (index: number): string => `var(--color-series-${SERIES[index % SERIES.length]})`
