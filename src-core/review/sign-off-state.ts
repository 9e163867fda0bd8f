export type SignOffState = 'open' | 'approved' | 'lapsed' | 'changes_requested'

export const STATE_LABELS: Record<SignOffState, string> = {
  open: 'Open',
  approved: 'Approved',
  lapsed: 'Reworded',
  changes_requested: 'Change requested',
}
