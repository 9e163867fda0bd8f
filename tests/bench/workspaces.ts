import { writeFiles } from '../fixtures/folders.ts'

const WORDS =
  `member booking invoice report session ledger export filter reminder schedule account payment refund
  search message upload review draft archive limit balance address order delivery calendar permission history
  shows keeps sends refuses lists stores checks updates before after within every each without between`.split(
    /\s+/,
  )

/** Seeded text, so that every run measures the same workspaces. */
export function writer(seed) {
  let state = seed
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
  const between = (low, high) => low + Math.floor(random() * (high - low + 1))
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1))
  const words = (count) => times(count, () => WORDS[between(0, WORDS.length - 1)]).join(' ')
  const paragraph = () => times(between(2, 5), () => `The ${words(between(6, 18))}.`).join(' ')
  const id = (prefix, number) => `${prefix}${String(number).padStart(3, '0')}`

  const story = (number) =>
    [
      `### User Story ${number} - ${words(3)} (Priority: P${number})`,
      paragraph(),
      `**Why this priority**: ${paragraph()}`,
      times(
        between(2, 5),
        (at) => `${at}. **Given** ${words(7)}, **When** ${words(6)}, **Then** ${words(8)}`,
      ).join('\n'),
    ].join('\n\n')

  // Sized like real ones: about 10 KB for a spec, 6 KB for a plan and 30 tasks.
  const spec = (title) =>
    [
      `# Feature Specification: ${title}`,
      '## User Scenarios & Testing',
      ...times(between(2, 6), story),
      '## Requirements',
      times(between(8, 30), (at) => `- **${id('FR-', at)}**: System MUST ${words(between(8, 24))}`).join(
        '\n',
      ),
      '## Success Criteria',
      times(between(3, 7), (at) => `- **${id('SC-', at)}**: ${words(14)}`).join('\n'),
    ].join('\n\n')

  const plan = (title) =>
    [
      `# Implementation Plan: ${title}`,
      ...times(between(4, 10), () => `## ${words(2)}\n\n${paragraph()}\n\n${paragraph()}`),
      ['| File | Why |', '| --- | --- |', ...times(6, () => `| \`src/${words(1)}.ts\` | ${words(9)} |`)].join(
        '\n',
      ),
    ].join('\n\n')

  const tasks = (title, count = between(12, 55), done = between(0, count - 1)) =>
    [
      `# Tasks: ${title}`,
      ...times(count, (at) => {
        const phase = at % 10 === 1 ? `\n## Phase ${Math.ceil(at / 10)}: ${words(2)}\n\n` : ''
        const task = `${id('T', at)} ${at % 3 ? '' : '[P] '}${words(between(6, 16))} in \`src/${words(1)}.ts\` (FR-00${between(1, 8)})`
        return `${phase}- [${at <= done ? 'x' : ' '}] ${task}`
      }),
    ].join('\n')

  const diagram = () =>
    [
      '```mermaid',
      'flowchart TD',
      ...times(11, (at) => `  n${between(0, at - 1)} --> n${at}[${words(2)}]`),
      '```',
    ].join('\n')

  return { words, spec, plan, tasks, diagram }
}

export const folderNameOf = (number) => `specs/${String(number).padStart(3, '0')}-feature-${number}`

export function writeSpecs(folder, count, seed = 1) {
  const { spec, plan, tasks } = writer(seed)
  for (let number = 1; number <= count; number++) {
    const [path, title] = [folderNameOf(number), `Feature ${number}`]
    writeFiles(folder, {
      [`${path}/spec.md`]: spec(title),
      [`${path}/plan.md`]: plan(title),
      [`${path}/tasks.md`]: tasks(title),
      [`${path}/.spec-context.json`]: {
        workflow: 'speckit',
        currentStep: 'tasks',
        status: number % 5 === 0 ? 'completed' : 'ready-to-implement',
        history: [],
      },
    })
  }
  return folder
}
