/** Kept equal to package.json's by a test, so that the app and the command line both have it without a read. */
export const VERSION = '0.1.0'

export type Settings = Record<string, string | number | undefined>

/** What a result was computed from, in sacreBLEU's form. A setting without a value is left out. */
export function signatureOf(settings: Settings, metric?: string): string {
  const stated = Object.entries({ hexapla: VERSION, ...settings }).filter(([, value]) => value !== undefined)
  return [...stated.map((setting) => setting.join(':')), ...(metric ? [metric] : [])].join('|')
}
