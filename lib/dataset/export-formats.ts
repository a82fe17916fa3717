export const EXPORT_FORMATS = {
  parquet: { label: 'Parquet', mediaType: 'application/vnd.apache.parquet' },
  jsonl: { label: 'JSON Lines', mediaType: 'application/jsonl; charset=utf-8' },
  csv: { label: 'CSV', mediaType: 'text/csv; charset=utf-8' },
  tsv: { label: 'TSV', mediaType: 'text/tab-separated-values; charset=utf-8' },
  xlsx: { label: 'Excel', mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  tmx: { label: 'TMX', mediaType: 'application/x-tmx+xml' },
  xliff: { label: 'XLIFF', mediaType: 'application/xliff+xml' },
  zip: { label: 'Text files', mediaType: 'application/zip' },
  tbx: { label: 'TBX', mediaType: 'application/x-tbx+xml' },
}

export type ExportFormat = keyof typeof EXPORT_FORMATS

/** The formats offered for any table, such as one of ratings. */
export const EXPORT_FORMAT_NAMES: readonly ExportFormat[] = ['parquet', 'jsonl', 'csv']

/** The formats that hold any text, and any number of rows. */
export const EXACT_FORMATS: readonly ExportFormat[] = [...EXPORT_FORMAT_NAMES, 'tsv']

/** The formats of a dataset's rows. */
export const DATASET_FORMATS: readonly ExportFormat[] = [...EXACT_FORMATS, 'xlsx', 'tmx', 'xliff', 'zip']
