const WEEK_MS = 7 * 24 * 60 * 60 * 1000

export interface Loan {
  firstDue: Date
  renewals: Date[]
}

export const dueDateOf = ({ firstDue, renewals }: Loan): Date =>
  new Date(firstDue.getTime() + renewals.length * WEEK_MS)
