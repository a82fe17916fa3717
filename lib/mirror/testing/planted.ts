/** Items of two to six options, which say which option is right, so that a made-up model can know it. */
export function plantedItems(count: number, first = 0) {
  return Array.from({ length: count }, (_, index) => {
    const id = first + index
    const indices = [...Array(2 + (id % 5)).keys()]
    const answer = Math.floor(id / 5) % indices.length
    const optionsOf = (right: string, wrong: string) =>
      indices.map((option) => `${option === answer ? right : wrong} ${option}`)
    return {
      id,
      answer: 'ABCDEF'[answer],
      pl: { question: `Zadanie ${id}?`, options: optionsOf('dobrze', 'gorzej') },
      en: { question: `Task ${id}?`, options: optionsOf('right', 'worse') },
    }
  })
}

/**
 * A made-up model's weight for a letter. It is right in English, and in Polish on even items, but it likes A so
 * much that only the ensemble shows this.
 */
export function plantedWeights(prompt: string, letter: string) {
  const isRight = new RegExp(`^${letter}\\. (right|dobrze)`, 'm').test(prompt)
  const knows = prompt.includes('Task') || /[02468]\?/.test(prompt)
  return (letter === 'A' ? 5 : 1) * (isRight === knows ? 2 : 1)
}
