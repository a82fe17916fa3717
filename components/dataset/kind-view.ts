import type { ComponentType } from 'react'
import type { ListStyle } from '@/components/dataset/list/list-style.ts'
import type { Dataset, Sample } from '@/lib/dataset/manifest.ts'

export interface DatasetProps {
  dataset: Dataset
}

export interface SampleProps extends DatasetProps {
  /** The row of the index. `useRow` fetches its text. */
  sample: Sample
}

export interface DatasetTab {
  /** The value of `?tab=`. */
  key: string
  label: string
  /** Without one, the tab is the list of rows. */
  Panel?: ComponentType<DatasetProps>
  /** Sets the panel beside the filters, which it reads with `useSelection`. */
  filtered?: boolean
  /** Puts the tab before the common ones. The first tab is the one that opens. */
  leading?: boolean
  /** Shows a kind's tab to those who can only read. Its routes must be in lib/server/reader-rules.ts. */
  forReaders?: boolean
}

/** How one kind of dataset is shown. Its parts may be server components. */
export interface KindView {
  /** Fills `/datasets/NAME/ID` under the bar that leads to the previous and next rows. */
  Row: ComponentType<SampleProps>
  /** Takes its place where the dataset has a column of documents, and the row names one. */
  Document?: ComponentType<SampleProps>
  /** It is kept from visit to visit, so it must follow from the dataset alone. */
  listStyle?: (dataset: Dataset) => ListStyle | Promise<ListStyle>
  tabs?: DatasetTab[]
  /** Buttons for the dataset page's header. */
  Actions?: ComponentType<DatasetProps>
}
