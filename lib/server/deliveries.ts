import type { IncomingMessage, ServerResponse } from 'node:http'
import { receiveRatings } from '../ratings/annotator.ts'
import { inGroupCommit } from '../workspace/answers/group-commit.ts'
import { deliverySchema } from '../workspace/answers/store.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { failure, readBody } from './route.ts'

const PATH = /^\/api\/rate\/(\w+)$/

export function isDelivery({ method }: IncomingMessage, pathname: string): boolean {
  return method === 'POST' && PATH.test(pathname)
}

/** Takes an annotator's answers. It is no route of the app, since Next would cost more than all the rest. */
export async function takeDelivery(
  workspace: Workspace,
  pathname: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, json: string): void => {
    response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(json)
  }
  try {
    const link = PATH.exec(pathname)![1]!
    // A body that is refused for its size must leave the connection open for the refusal.
    const delivery = await readBody({ body: request.iterator({ destroyOnReturn: false }) }, deliverySchema)
    send(200, JSON.stringify(await inGroupCommit(workspace, () => receiveRatings(workspace, link, delivery))))
  } catch (error) {
    const refusal = failure(error)
    request.resume()
    send(refusal.status, await refusal.text())
  }
}
