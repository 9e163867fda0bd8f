export interface Report {
  tool: string
  note: string
  unsafe: boolean
  open: boolean
}

export const reports: Report[] = []
