import { ArrowDown, ArrowUp, Columns3 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/field.tsx'
import { Menu } from '@/components/ui/menu.tsx'
import type { DatasetProps } from './kind-view.ts'
import type { ColumnChoice } from './use-shown-columns.ts'

interface Column {
  key: string
  label: string
}

export function ColumnMenu({ dataset, all, shown, choose }: DatasetProps & ColumnChoice<Column>): ReactNode {
  const { source, references, systems } = dataset.manifest.roles
  const roleOf = ({ key }: Column): string | undefined =>
    systems.length === 0
      ? undefined
      : key === source
        ? 'Source'
        : references.includes(key)
          ? 'Reference'
          : undefined
  const show = (columns: Column[]): void => choose(columns.map(({ key }) => key))
  const swap = (one: number, other: number): void =>
    show(shown.with(one, shown[other]!).with(other, shown[one]!))
  return (
    <Menu
      label={
        <>
          <Columns3 aria-hidden />
          {systems.length > 0 ? `Columns: ${shown.length} of ${all.length}` : 'Languages'}
        </>
      }
    >
      <ul className="max-h-[55dvh] overflow-y-auto">
        {[...new Set([...shown, ...all])].map((column, index) => {
          const isShown = index < shown.length
          return (
            <li key={column.key} className="flex items-center gap-1">
              <div className="min-w-0 flex-1">
                <Checkbox
                  label={column.label}
                  hint={roleOf(column)}
                  checked={isShown}
                  disabled={isShown && shown.length === 1}
                  onChange={() => show(isShown ? shown.toSpliced(index, 1) : [...shown, column])}
                />
              </div>
              <Button
                look="quiet"
                aria-label={`Move ${column.label} earlier`}
                disabled={!isShown || index === 0}
                onClick={() => swap(index, index - 1)}
              >
                <ArrowUp aria-hidden />
              </Button>
              <Button
                look="quiet"
                aria-label={`Move ${column.label} later`}
                disabled={index >= shown.length - 1}
                onClick={() => swap(index, index + 1)}
              >
                <ArrowDown aria-hidden />
              </Button>
            </li>
          )
        })}
      </ul>
      <div className="mt-2 flex gap-2 border-t pt-2">
        <Button
          look="quiet"
          disabled={shown.length === all.length}
          onClick={() => show([...new Set([...shown, ...all])])}
        >
          Show all
        </Button>
        <Button look="quiet" onClick={() => choose([])}>
          Reset
        </Button>
      </div>
    </Menu>
  )
}
