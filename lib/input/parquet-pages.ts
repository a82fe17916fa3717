// Reads text columns a page at a time. hyparquet's own reader holds a whole row group, and DuckDB thousands of rows:
// gigabytes either way, where rows are whole documents.
import { closeSync, openSync, readSync } from 'node:fs'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import {
  asyncBufferFromFile,
  type ColumnMetaData,
  type Compressors,
  type DecodedArray,
  parquetMetadataAsync,
  type SchemaTree,
} from 'hyparquet'
import { compressors as portable } from 'hyparquet-compressors'
import { parquetHeader, readPage } from 'hyparquet/src/column.js'
import { convert, DEFAULT_PARSERS } from 'hyparquet/src/convert.js'
import { getSchemaPath } from 'hyparquet/src/schema.js'
import { uncompressSync } from 'snappy'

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

/** Text stays in bytes until its row is wanted: decoded, a page of it can take twice the memory. */
const parsers = { ...DEFAULT_PARSERS, stringFromBytes: (bytes?: Uint8Array) => bytes }
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })

/** One column of one row group. */
class ColumnCursor {
  readonly #descriptor: number
  readonly #decoder: Decoder
  readonly #end: number
  #position: number
  #dictionaryPage: Page | undefined
  #dictionary: DecodedArray | undefined
  #rows: DecodedArray = []
  #taken = 0

  constructor(descriptor: number, chunk: ColumnMetaData, schemaPath: SchemaTree[]) {
    const { element } = schemaPath.at(-1)!
    this.#descriptor = descriptor
    this.#decoder = {
      ...chunk,
      pathInSchema: chunk.path_in_schema,
      element,
      schemaPath,
      parsers,
      compressors,
    }
    this.#position = Number(chunk.dictionary_page_offset || chunk.data_page_offset)
    this.#end = this.#position + Number(chunk.total_compressed_size)
  }

  next(): string | null {
    while (this.#taken >= this.#rows.length) this.#advance()
    const bytes = this.#rows[this.#taken++] as Uint8Array | null | undefined
    return bytes ? utf8.decode(bytes) : null
  }

  #advance(): void {
    if (this.#position >= this.#end) throw new Error('a column ends too early.')
    const page = this.#nextPage()
    if (page.header.type === 'DICTIONARY_PAGE') this.#dictionaryPage = page
    const data = page.header.data_page_header ?? page.header.data_page_header_v2
    if (!data?.num_values) return
    // The last page is freed before the next is read, and so is a dictionary that the writer has given up on.
    this.#rows = []
    this.#taken = 0
    if (!data.encoding.endsWith('_DICTIONARY')) this.#dictionary = undefined
    else this.#dictionary ??= convert(this.#decode(this.#dictionaryPage!), this.#decoder)
    this.#rows = this.#decode(page)
  }

  #nextPage(): Page {
    const left = this.#end - this.#position
    // A header does not tell its length, and may hold two whole values as statistics.
    for (let length = HEADER_BYTES; ; length *= 16) {
      const reader = { view: this.#view(this.#position, length), offset: 0 }
      try {
        const header = parquetHeader(reader)
        if (reader.offset >= length) throw new Error('a page is damaged.')
        const position = this.#position + reader.offset
        this.#position = position + header.compressed_page_size
        return { header, position }
      } catch (error) {
        if (length > left) throw error
      }
    }
  }

  #decode({ header, position }: Page): DecodedArray {
    const reader = { view: this.#view(position, header.compressed_page_size), offset: 0 }
    return readPage(reader, header, this.#decoder, this.#dictionary, undefined, 0).data!
  }

  #view(position: number, length: number): DataView {
    const view = new DataView(new ArrayBuffer(length))
    readSync(this.#descriptor, view, 0, length, position)
    return view
  }
}

/** Streams each row's values in some top-level columns of text. */
export async function* readTextColumns(
  path: string,
  names: readonly string[],
): AsyncGenerator<(string | null)[]> {
  const { row_groups, schema } = await parquetMetadataAsync(await asyncBufferFromFile(path))
  const descriptor = openSync(path, 'r')
  try {
    for (const { columns, num_rows } of row_groups) {
      const cursors = names.map((name) => {
        const chunk = columns.find(
          ({ meta_data }) => meta_data?.path_in_schema.join('\0') === name,
        )!.meta_data!
        return new ColumnCursor(descriptor, chunk, getSchemaPath(schema, chunk.path_in_schema))
      })
      for (let row = 0; row < num_rows; row++) yield cursors.map((cursor) => cursor.next())
    }
  } finally {
    closeSync(descriptor)
  }
}
