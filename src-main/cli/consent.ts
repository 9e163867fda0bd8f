import { Refusal } from '@core/refusal'

export interface ConsentOptions {
  yes?: boolean
}

/** Gives the items that the person agreed to with `--yes`. Without it, it lists them by heading and exits 23. */
export function consentTo(sections: Record<string, string[]>, { yes }: ConsentOptions): string[] {
  const filled = Object.entries(sections).filter(([, items]) => items.length > 0)
  if (yes || filled.length === 0) return filled.flatMap(([, items]) => items)
  const lines = filled.flatMap(([heading, items]) => [`${heading}:`, ...items.map((item) => `  ${item}`)])
  throw new Refusal('needs-person', ['Nothing was done. Add --yes to go ahead.', ...lines].join('\n'))
}
