/** The name, or else the first of `name-2`, `name-3` and so on that is not taken. */
export function freeName(name: string, joiner: '-' | '_', isTaken: (name: string) => boolean): string {
  let free = name
  for (let copy = 2; isTaken(free); copy++) free = `${name}${joiner}${copy}`
  return free
}
