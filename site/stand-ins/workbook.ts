import writeWorkbook, { type SheetData } from 'write-excel-file/universal'

export default function write(
  sheet: SheetData,
  options: { stickyRowsCount: number },
): { toBuffer(): Promise<Uint8Array> } {
  return {
    toBuffer: async () => new Uint8Array(await (await writeWorkbook(sheet, options).toBlob()).arrayBuffer()),
  }
}
