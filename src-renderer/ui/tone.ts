export type Tone = 'quiet' | 'accent' | 'good' | 'bad' | 'attention'

/** A state as a codicon and a colour. The icon alone must tell it apart. */
export interface Mark {
  icon: string
  tone: Tone
  spin?: boolean
}
