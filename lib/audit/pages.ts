import { datasetPage } from '../dataset/links.ts'

export const AUDIT_TAB = 'audit'

export const auditPage = (name: string): string => `${datasetPage(name)}?tab=${AUDIT_TAB}`
