#!/usr/bin/env node
import { Command } from 'commander'
import { codeOf, messageOf } from '../base/errors.ts'
import { VERSION } from '../base/version.ts'
import { TASKS } from '../registry/tasks.ts'
import { defineServeCommand } from './serve-command.ts'
import { defineTaskCommand } from './task-command.ts'

const GROUPS: Record<string, string> = {
  build: 'Build a dataset',
  gloss: 'Bracket new English, export from glossary chunks, and apply their review',
  mirror: 'Run the mirror study',
  ratings: 'Draw rating samples and report on ratings',
}

function subcommand(parent: Command, name: string): Command {
  const existing = parent.commands.find((command) => command.name() === name)
  return existing ?? parent.command(name).description(GROUPS[name] ?? '')
}

const program = new Command('hexapla').description('A workbench for translation datasets').version(VERSION)
defineServeCommand(program.command('serve'))
for (const task of TASKS) defineTaskCommand(task.command.split(' ').reduce(subcommand, program), task)

// Exiting, unlike dying of the signal, lets a build clear its unfinished files.
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143))
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1))

try {
  await program.parseAsync()
} catch (error) {
  console.error(`hexapla: ${messageOf(error)}`)
  process.exit(1)
}
