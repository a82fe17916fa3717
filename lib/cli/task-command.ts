import { existsSync } from 'node:fs'
import { Argument, type Command, InvalidArgumentError, Option } from 'commander'
import type { Dataset } from '../dataset/manifest.ts'
import { type Field, fieldsOf, flagOf } from '../workspace/fields.ts'
import { runTask, type Task } from '../workspace/task.ts'
import { DEFAULT_WORKSPACE, openWorkspace, type Workspace } from '../workspace/workspace.ts'
import { progressDisplay } from './progress.ts'

export const workspaceOption = (): Option =>
  new Option('--data <DIR>', `The workspace (default: ./${DEFAULT_WORKSPACE})`)

export function parseNumber(text: string): number {
  const number = Number(text)
  if (text.trim() === '' || Number.isNaN(number)) throw new InvalidArgumentError('It must be a number.')
  return number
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

async function warnOfStranded(dataset: Dataset, workspace: Workspace): Promise<void> {
  if (!existsSync(workspace.database)) return
  const { findStranded } = await import('../server/stranded.ts')
  for (const sentence of await findStranded(dataset, workspace, 'replace'))
    console.error(`Replacing ${dataset.name}: ${sentence}`)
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
      const workspace = openWorkspace(data)
      const display = progressDisplay()
      const beforeReplacing = (dataset: Dataset): Promise<void> => warnOfStranded(dataset, workspace)
      const context = { workspace, progress: display.update, beforeReplacing }
      const result = await runTask(task, { ...flags, ...given }, context, nameOf).finally(display.stop)
      console.log(json ? JSON.stringify(result.data, null, 2) : result.summary)
    })
}
