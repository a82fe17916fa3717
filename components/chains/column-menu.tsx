import { ArrowDown, ArrowUp, Columns3 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/field.tsx'
import { Menu } from '@/components/ui/menu.tsx'
import type { ReaderColumn } from './columns.ts'

interface ColumnMenuProps {
  all: ReaderColumn[]
  shown: ReaderColumn[]
  onChange: (keys: string[]) => void
}

export function ColumnMenu({ all, shown, onChange }: ColumnMenuProps): ReactNode {
  const show = (columns: ReaderColumn[]): void => onChange(columns.map(({ key }) => key))
  const swap = (one: number, other: number): void =>
    show(shown.with(one, shown[other]!).with(other, shown[one]!))
  return (
    <Menu
      label={
        <>
          <Columns3 aria-hidden />
          Languages
        </>
      }
    >
      <ul>
        {[...new Set([...shown, ...all])].map((column, index) => {
          const isShown = index < shown.length
          return (
            <li key={column.key} className="flex items-center gap-1">
              <div className="min-w-0 flex-1">
                <Checkbox
                  label={column.label}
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
    </Menu>
  )
}
