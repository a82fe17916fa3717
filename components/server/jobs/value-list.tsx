import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button.tsx'
import type { Field } from '@/lib/workspace/fields.ts'

export interface ControlProps {
  field: Field
  values: string[]
  onChange: (values: string[]) => void
}

/** A box for each value of an option and, where it takes several, an empty one for the next. */
export function ValueList({
  field,
  values,
  onChange,
  placeholder,
}: ControlProps & { placeholder?: string }): ReactNode {
  const boxes = values.length === 0 || (field.many && values.at(-1)) ? [...values, ''] : values
  return boxes.map((value, index) => (
    <div key={index} className="flex gap-1">
      <input
        aria-label={field.many ? `${field.label} ${index + 1}` : field.label}
        className="control min-w-0 flex-1"
        value={value}
        placeholder={placeholder}
        spellCheck={false}
        onChange={({ target }) => onChange(values.toSpliced(index, 1, target.value))}
      />
      {value && (
        <Button
          look="quiet"
          aria-label={`Remove ${value}`}
          onClick={() => onChange(values.toSpliced(index, 1))}
        >
          <X />
        </Button>
      )}
    </div>
  ))
}
