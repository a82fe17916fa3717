import { readSync } from 'node:fs'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import type { ColumnMetaData, Compressors, DecodedArray, SchemaTree } from 'hyparquet'
import { compressors as portable } from 'hyparquet-compressors'
import { parquetHeader, readPage } from 'hyparquet/src/column.js'
import { convert } from 'hyparquet/src/convert.js'
import { uncompressSync } from 'snappy'
import { isDecimal, PARSERS, valueReader } from './parquet-values.ts'

type PageHeader = ReturnType<typeof parquetHeader>
type Decoder = Parameters<typeof readPage>[2]

const HEADER_BYTES = 1024

const compressors: Compressors = {
  ...portable,
  SNAPPY: (page) => uncompressSync(page) as Buffer,
  GZIP: (page) => gunzipSync(page),
  BROTLI: (page) => brotliDecompressSync(page),
}

interface Page {
  header: PageHeader
  /** Where its data starts in the file. */
  position: number
}

/**
 * Reads one column of one row group, holding a page at a time. hyparquet's own reader holds the whole group, and
 * DuckDB thousands of rows: gigabytes either way, where rows are whole documents.
 */
export class ColumnCursor {
  readonly path: string
  readonly #descriptor: number
  readonly #decoder: Decoder
  readonly #readValue: (value: unknown) => unknown
  readonly #repeats: boolean
  readonly #end: number
  #position: number
  #valuesLeft: number
  #dictionaryPage: Page | undefined
  #dictionary: DecodedArray | undefined
  #rows: DecodedArray = []
  #taken = 0

  constructor(descriptor: number, chunk: ColumnMetaData, schemaPath: SchemaTree[]) {
    const { element } = schemaPath.at(-1)!
    this.path = chunk.path_in_schema.join('.')
    this.#descriptor = descriptor
    this.#decoder = {
      ...chunk,
      pathInSchema: chunk.path_in_schema,
      // hyparquet would scale decimals inexactly.
      element: isDecimal(element) ? { ...element, converted_type: undefined } : element,
      schemaPath,
      parsers: PARSERS,
      compressors,
    }
    this.#readValue = valueReader(element, this.path)
    this.#repeats = schemaPath.some((node) => node.element.repetition_type === 'REPEATED')
    this.#position = Number(chunk.dictionary_page_offset || chunk.data_page_offset)
    this.#end = this.#position + Number(chunk.total_compressed_size)
    this.#valuesLeft = Number(chunk.num_values)
  }

  /** The values of the next rows. */
  take(count: number): unknown[] {
    const values: unknown[] = []
    while (values.length < count) {
      // The last list of a page may go on in the next.
      const unfinished = this.#repeats && this.#valuesLeft > 0 ? 1 : 0
      if (this.#taken < this.#rows.length - unfinished)
        values.push(this.#readValue(this.#rows[this.#taken++]))
      else this.#advance()
    }
    return values
  }

  #advance(): void {
    if (this.#valuesLeft <= 0) throw new Error(`the column "${this.path}" ends too early.`)
    const page = this.#nextPage()
    if (page.header.type === 'DICTIONARY_PAGE') this.#dictionaryPage = page
    const data = page.header.data_page_header ?? page.header.data_page_header_v2
    if (!data?.num_values) return
    this.#valuesLeft -= data.num_values
    // What is done with goes before more is read. Writers give up on a dictionary once it is large.
    const carried = Array.from<unknown>(this.#rows.slice(this.#taken))
    this.#rows = []
    this.#taken = 0
    if (!data.encoding.endsWith('_DICTIONARY')) this.#dictionary = undefined
    else this.#dictionary ??= convert(this.#decode(this.#dictionaryPage!), this.#decoder)
    this.#rows = this.#decode(page, carried)
  }

  #nextPage(): Page {
    const left = this.#end - this.#position
    // A header does not tell its length, and may hold two whole values as statistics.
    for (let length = HEADER_BYTES; ; length *= 16) {
      const reader = { view: this.#view(this.#position, length), offset: 0 }
      try {
        const header = parquetHeader(reader)
        if (reader.offset >= length) throw new Error(`a page of the column "${this.path}" is damaged.`)
        const position = this.#position + reader.offset
        this.#position = position + header.compressed_page_size
        return { header, position }
      } catch (error) {
        if (length > left) throw error
      }
    }
  }

  #decode({ header, position }: Page, carried?: unknown[]): DecodedArray {
    const reader = { view: this.#view(position, header.compressed_page_size), offset: 0 }
    return readPage(reader, header, this.#decoder, this.#dictionary, carried, 0).data!
  }

  #view(position: number, length: number): DataView {
    const view = new DataView(new ArrayBuffer(length))
    readSync(this.#descriptor, view, 0, length, position)
    return view
  }
}
