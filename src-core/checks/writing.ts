import { collapseSpace } from '../documents/lines'

export type WritingRule =
  'vague' | 'escape_clause' | 'open_ended' | 'no_obligation' | 'when_without_then' | 'no_failure_path'

export interface WritingFinding {
  rule: WritingRule
  /** As they were written, or '' when the finding is about the whole text. */
  words: string
  reason: string
  fix: string
}

interface WordRule extends Omit<WritingFinding, 'words'> {
  pattern: RegExp
  /** What settles the words when it is in the same sentence. */
  unless?: RegExp
}

/** Whole words in any case. A hyphen or a slash joins: `fast-forward` and `a/some/path` are names. */
const whole = (words: string) =>
  new RegExp(`(?<![\\p{L}\\d_/.-])(?:${words})(?![\\p{L}\\d_/-]|\\.\\w)`, 'giu')

const FIGURE = /(?<![\p{L}\d-])\d/u

const WORD_RULES: WordRule[] = [
  {
    rule: 'escape_clause',
    pattern: whole(
      'as (?:appropriate|needed|required(?! by))|if (?:possible|practicable|necessary)|where possible',
    ),
    reason: 'lets the requirement be skipped',
    fix: 'Name the condition, or drop the clause.',
  },
  {
    rule: 'open_ended',
    pattern: whole('etc|and so (?:on|forth)|or similar|including,? but not limited to'),
    reason: 'leaves the list open',
    fix: 'List every case.',
  },
  {
    rule: 'vague',
    pattern: whole(
      '(?<!fails? )fast(?! path| track)|slow|quickly|quick(?! (?:action|start|pick|fix|open|link|change))|efficient(?:ly)?',
    ),
    unless: FIGURE,
    reason: 'is no speed',
    fix: 'Give a time, such as "within 2 seconds".',
  },
  {
    rule: 'vague',
    pattern: whole('big|large|small|(?<!(?:how|as|too) )(?:few|many)|several|(?<!(?:when|in|\\(|,)\\W*)some'),
    unless: FIGURE,
    reason: 'is no amount',
    fix: 'Give a number or a range.',
  },
  {
    rule: 'vague',
    pattern: whole(
      'easy|easily|simple|intuitive|(?:user[- ])?friendly|flexible|robust|secure|(?<!as )appropriate(?:ly)?|reasonable|(?<!or )better(?! than)',
    ),
    reason: 'cannot be tested',
    fix: 'Say what someone would observe.',
  },
  {
    rule: 'vague',
    pattern: whole('maybe|probably|normally|usually'),
    reason: 'leaves the other cases open',
    fix: 'Say when it holds, and what happens otherwise.',
  },
  { rule: 'vague', pattern: whole('stuff|things'), reason: 'names nothing', fix: 'Name them.' },
]

/** Code, quotations, link targets and open questions are not the writer's claims. */
const NOT_PROSE =
  /`[^`]*`|"[^"\n]*"|“[^”\n]*”|\]\([^)\s]*\)|\[NEEDS[ \xa0]CLARIFICATION[^\]]*\]|<!--[^]*?-->/gi

/** The words that leave an agent guessing, each once, for any text that instructs one. */
export function checkWriting(text: string): WritingFinding[] {
  const sentences = text.replace(NOT_PROSE, ' ').split(/(?<=[.!?;])\s+|\n\s*(?:\n|[-*#])/)
  const found = new Map<string, WritingFinding>()
  for (const sentence of sentences.map(collapseSpace)) {
    for (const { pattern, unless, rule, reason, fix } of WORD_RULES) {
      if (unless?.test(sentence)) continue
      for (const words of sentence.match(pattern) ?? [])
        found.set(words.toLowerCase(), { words, rule, reason, fix })
    }
  }
  return [...found.values()]
}

const OBLIGATION = whole('must|shall|should|may')
const ENGLISH = whole('the|an|of|is|are|be|and|with|can|will')
/** Work that takes something in or reaches outside. Other requirements seldom have a way to fail. */
const FALLIBLE = whole(
  '(?:validat|pars|upload|download|import|submit|pay|charg|connect|fetch|send|sav|delet|authenticat)(?:e?s?|ed|ing)|(?:log|sign)s? in',
)
/** OpenSpec's note on a requirement that is being taken out. */
const REMOVAL = /\*\*Reason\b/
const FAILURE = whole(
  'fail\\w*|errors?|reject\\w*|refus\\w*|invalid|malformed|missing|empty|denied|unavailable|timeout|exceeds?|cannot|not?|never|without',
)

/** `checkWriting`, and the rules for a requirement's source. An outcome, such as a success criterion, obliges nobody. */
export function checkRequirement({ id, wording: source }: { id: string; wording: string }): WritingFinding[] {
  if (REMOVAL.test(source)) return []
  const found = checkWriting(source)
  const add = (rule: WritingRule, reason: string, fix: string) => found.push({ rule, words: '', reason, fix })
  const prose = source.replace(NOT_PROSE, ' ')
  const cases = prose.split(/^[^\p{L}\n]*when\b/imu).slice(1)
  const hasScenario = /^[^\p{L}\n]*then\b/imu.test(prose)

  if (!id.startsWith('SC-') && prose.match(ENGLISH) && !prose.match(OBLIGATION) && !hasScenario)
    add('no_obligation', 'Nothing here is required', 'Say what MUST happen.')
  if (cases.some((one) => !/\bthen\b/i.test(one) && !one.match(OBLIGATION)))
    add('when_without_then', 'A "when" has no outcome', 'Add what happens then.')
  if (hasScenario && prose.match(FALLIBLE) && !source.match(FAILURE))
    add('no_failure_path', 'Every scenario succeeds', 'Add one in which something goes wrong.')
  return found
}

/** Each requirement's findings. A spec that mostly does without MUST has a style, not an omission. */
export function checkRequirements(requirements: { id: string; wording: string }[]): WritingFinding[][] {
  const all = requirements.map(checkRequirement)
  const obliges = ({ rule }: WritingFinding) => rule !== 'no_obligation'
  const without = all.filter((found) => !found.every(obliges)).length
  const withObligation = requirements.filter(({ wording }) => wording.match(OBLIGATION)).length
  return without > 1 && without >= withObligation ? all.map((found) => found.filter(obliges)) : all
}

export const adviceOf = ({ words, reason, fix }: WritingFinding): string =>
  `${words ? `"${words}" ` : ''}${reason}. ${fix}`

/** Finds a finding's words again, such as in the rendered text. */
export const patternOf = ({ words }: WritingFinding): RegExp => whole(words.replaceAll(' ', '\\s+'))
