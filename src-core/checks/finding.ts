/** Only an error fails `specdesk check`; with `--strict`, a warning does too. */
export type Severity = 'error' | 'warning' | 'info'

/** Something that a check noticed. No finding holds up a step. */
export interface Finding {
  severity: Severity
  /** Stable, for scripts: `PLAN-TEST-ONLY-TASKS`. */
  code: string
  /** From the workspace's root. */
  path: string
  line: number
  /** The cause and the way out. */
  message: string
}

export const failsCheck = ({ severity }: Finding, strict: boolean): boolean =>
  severity === 'error' || (strict && severity === 'warning')
