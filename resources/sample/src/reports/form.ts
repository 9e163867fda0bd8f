import { reports } from './store.ts'

export function reportFault(tool: string, note: string, unsafe: boolean): void {
  if (note.length > 500) throw new Error('Keep the note to 500 characters.')
  reports.push({ tool, note, unsafe, open: true })
}
