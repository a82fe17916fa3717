import { cloneElement, createElement, Fragment, isValidElement, type ReactNode } from 'react'
import { DatasetPage } from '@/components/dataset/dataset-page.tsx'

type Props = { children?: ReactNode }

/** React runs an async component only on a server. `DatasetPage` is no such thing itself, but renders some. */
const isServerComponent = (type: unknown): type is (props: Props) => ReactNode | Promise<ReactNode> =>
  type === DatasetPage || (typeof type === 'function' && type.constructor.name === 'AsyncFunction')

/** Runs a tree's server components, as Next would before sending it. */
export async function resolved(node: ReactNode): Promise<ReactNode> {
  if (Array.isArray(node)) return Promise.all(node.map(resolved))
  if (!isValidElement<Props>(node)) return node
  const { type, props, key } = node
  if (isServerComponent(type)) return createElement(Fragment, { key }, await resolved(await type(props)))
  return props.children ? cloneElement(node, undefined, await resolved(props.children)) : node
}
