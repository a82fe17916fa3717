import type { Command } from 'commander'
import type { ServeOptions } from '../server/serve.ts'
import { openWorkspace } from '../workspace/workspace.ts'
import { parseNumber, workspaceOption } from './task-command.ts'

export function defineServeCommand(command: Command): void {
  command
    .description('Start the app, and print the link to open')
    .addOption(workspaceOption())
    .option('--port <N>', 'The port; 0 takes any free one', parseNumber, 3000)
    .option('--host <H>', 'The address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
    .option('--public-url <URL>', 'The address that people use, such as a reverse proxy’s')
    .option(
      '--allow <DIR>',
      'Let the app build from files in this folder (repeatable)',
      (folder: string, earlier: string[] = []) => [...earlier, folder],
    )
    .option('--no-demo', 'Leave a new workspace empty')
    .action(async ({ data, ...options }: Omit<ServeOptions, 'workspace'> & { data?: string }) => {
      const { serve } = await import('../server/serve.ts')
      const { link, sharedOrigin } = await serve({ ...options, workspace: openWorkspace(data) })
      console.log(`Hexapla is ready. Open ${link}`)
      console.log('That link is the owner’s: keep it to yourself.')
      if (sharedOrigin) console.log(`Annotators’ and reviewers’ links lead to ${sharedOrigin}`)
    })
}
