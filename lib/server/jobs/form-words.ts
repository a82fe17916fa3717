import { TASKS } from '../../registry/tasks.ts'
import { type Field, flagOf } from '../../workspace/fields.ts'
import { offeredTasks } from './offered.ts'

const COMMANDS = TASKS.map(({ command }) => command)
  .sort((a, b) => b.length - a.length)
  .join('|')
/** In backticks with its arguments, or bare. */
const COMMAND = new RegExp(`\`hexapla (${COMMANDS})( [^\`]*)?\`|\\bhexapla (${COMMANDS})\\b`, 'g')
/** With the next word, which may be its value. */
const FLAG = /(?<=^|[\s(])`?(--[a-z]+(?:-[a-z]+)*)(?: ([\w/]+))?`?/g

/** A message may name an option of another task, most likely one of its own group. */
function fieldOf(flag: string, command: string): Field | undefined {
  const closeness = (other: string): number =>
    Number(other === command) + Number(other.split(' ')[0] === command.split(' ')[0])
  return offeredTasks()
    .toSorted((a, b) => closeness(b.command) - closeness(a.command))
    .flatMap(({ fields }) => fields)
    .find((field) => !field.positional && flagOf(field) === flag)
}

function withLabels(text: string, command: string): string {
  return text.replace(FLAG, (whole, flag: string, word: string | undefined) => {
    const field = fieldOf(flag, command)
    if (!field) return whole
    const label = `“${field.label}”${field.default === true ? ' turned off' : ''}`
    if (!word || word === field.placeholder || /^(N|[A-Z]{3,})$/.test(word)) return label
    const isValue = field.type === 'number' ? /^\d/.test(word) : field.choices?.includes(word)
    return `${label} ${isValue ? 'set to ' : ''}${word}`
  })
}

/**
 * The library words its messages for the command line. This puts a form's label in the place of each flag, and its
 * title in the place of each command. `command` is the task that gave the message.
 */
export function inFormWords(message: string, command = ''): string {
  const titled = message.replace(COMMAND, (_, quoted?: string, rest: string = '', bare?: string) => {
    const task = TASKS.find((candidate) => candidate.command === (quoted ?? bare))!
    const flags = rest.match(/(?<= )--.*/)?.[0]
    return `“${task.title}”${flags ? ` with ${withLabels(flags, task.command)}` : ''}`
  })
  return withLabels(titled, command)
}
