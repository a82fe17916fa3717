/** The underline tells them apart where colour does not. */
export const SEVERITY_STYLES = {
  neutral: 'bg-wash underline decoration-dashed decoration-1 underline-offset-4',
  minor: 'bg-highlight underline decoration-dotted decoration-2 underline-offset-4',
  major: 'bg-bad/25 underline decoration-bad decoration-double decoration-2 underline-offset-4',
}
