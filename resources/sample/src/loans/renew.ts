import { dueDateOf, type Loan } from './due.ts'

export function renew(loan: Loan, now: Date): Loan {
  if (loan.renewals.length >= 2) throw new Error('It has been renewed twice. Please bring it back.')
  if (now > dueDateOf(loan)) throw new Error('It is overdue. Please bring it back.')
  return { ...loan, renewals: [...loan.renewals, now] }
}
