import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import { type Field, fieldsOf } from '../workspace/fields.ts'
import { parseOptions, type Task } from '../workspace/task.ts'
import { DEFAULT_WORKSPACE, openWorkspace } from '../workspace/workspace.ts'
import { progressDisplay } from './progress.ts'

export const workspaceOption = (): Option =>
  new Option('--data <DIR>', `The workspace (default: ./${DEFAULT_WORKSPACE})`)

export function parseNumber(text: string): number {
  const number = Number(text)
  if (text.trim() === '' || Number.isNaN(number)) throw new InvalidArgumentError('It must be a number.')
  return number
}

function flagOf({ key, type, default: fallback }: Field): string {
  const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)
  return type === 'boolean' && fallback === true ? `--no-${name}` : `--${name}`
}

function placeholderOf(field: Field): string {
  return field.placeholder ?? field.choices?.join('|') ?? (field.type === 'number' ? 'N' : 'TEXT')
}

function argumentOf(field: Field): Argument {
  const name = placeholderOf(field) + (field.many ? '...' : '')
  return new Argument(field.required ? `<${name}>` : `[${name}]`, field.description)
}

function optionOf(field: Field): Option {
  if (field.type === 'boolean') {
    const negated = `Do not ${field.description.replace(/^./, (first) => first.toLowerCase())}`
    return new Option(flagOf(field), field.default === true ? negated : field.description)
  }
  const fallback = String(field.default ?? '')
  const notes = [field.many && 'repeatable', fallback && `default: ${fallback}`].filter(Boolean).join('; ')
  return new Option(
    `${flagOf(field)} <${placeholderOf(field)}>`,
    field.description + (notes && ` (${notes})`),
  )
    .makeOptionMandatory(field.required)
    .argParser((text: string, earlier: unknown) => {
      const value = field.type === 'number' ? parseNumber(text) : text
      return field.many ? [...((earlier as unknown[] | undefined) ?? []), value] : value
    })
}

/** Gives a command its arguments and flags from the task's schema, and has it run the task. */
export function defineTaskCommand(command: Command, task: Task): void {
  const fields = fieldsOf(task.options)
  const positionals = fields.filter((field) => field.positional)
  const nameOf = (key: string): string => {
    const field = fields.find((candidate) => candidate.key === key)
    return !field ? key : field.positional ? placeholderOf(field) : flagOf(field)
  }
  for (const field of fields) {
    if (field.positional) command.addArgument(argumentOf(field))
    else command.addOption(optionOf(field))
  }
  command
    .description(task.description)
    .addOption(workspaceOption())
    .option('--json', 'Print the result as JSON')
    .action(async () => {
      const { data, json, ...flags } = command.opts<{ data?: string; json?: boolean }>()
      const given = Object.fromEntries(
        positionals.map(({ key }, index) => [key, command.processedArgs[index]]),
      )
      const options = parseOptions(task.options, { ...flags, ...given }, nameOf)
      const display = progressDisplay()
      const result = await task
        .run(options, { workspace: openWorkspace(data), progress: display.update })
        .finally(display.stop)
      console.log(json ? JSON.stringify(result.data, null, 2) : result.summary)
    })
}
