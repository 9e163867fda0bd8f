import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Command } from 'commander'
import { proofInWords } from '@core/red-check/bug'
import { Refusal } from '@core/refusal'
import { areas, type Areas } from '../../operations'
import { unlessMissing } from '../../system/errors'
import type { Workspace } from '../../workspace/workspace'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { interruptibly } from '../interrupts'
import { printable } from '../output'
import { testsInWords } from '../tests-words'

interface Call {
  tests: Areas['tests']
  workspace: Workspace
  spec: string
  heldOut?: boolean
}

interface Action {
  /** Its arguments. Those in `<>` are required, and one with `…` takes the rest. */
  usage: string
  about: string
  /** It can leave a story ambiguous, or finds one so. */
  mayNeedPerson?: boolean
  run: (call: Call, first: string, second: string, ...rest: string[]) => Promise<unknown>
}

const sentence = (...words: string[]) => words.join(' ')

function contentOf(file: string): string {
  const content = unlessMissing(() => readFileSync(file, 'utf8'))
  if (content === null) throw new Refusal('not-found', `There is no file ${resolve(file)}.`)
  return content
}

const ACTIONS: Record<string, Action> = {
  list: {
    usage: '',
    about: 'the stories and their tests',
    mayNeedPerson: true,
    run: () => Promise.resolve(),
  },
  show: {
    usage: '[story]',
    about: "the same, with each test's code and output",
    run: () => Promise.resolve(),
  },
  write: {
    usage: '[stories…]',
    about: 'have tests written; with no story, for all that lack them',
    mayNeedPerson: true,
    run: ({ tests, workspace, ...input }, ...stories) => tests.write(workspace, { ...input, stories }),
  },
  pick: {
    usage: '<story> <A|B> [conflict]',
    about: 'choose a reading',
    mayNeedPerson: true,
    run: ({ tests, workspace, spec }, story, reading, number) =>
      tests.pick(workspace, { spec, story, reading, conflict: number ? Number(number) : undefined }),
  },
  reject: {
    usage: '<test> <reason…>',
    about: 'drop a test',
    run: ({ tests, workspace, spec }, test, ...words) =>
      tests.reject(workspace, { spec, test, reason: sentence(...words) }),
  },
  ask: {
    usage: '<test|story> <comment…>',
    about: 'have it written anew',
    mayNeedPerson: true,
    run: ({ tests, workspace, spec }, subject, ...words) =>
      tests.ask(workspace, { spec, subject, text: sentence(...words) }),
  },
  comment: {
    usage: '<test> <line> <text…>',
    about: 'comment on a line',
    run: ({ tests, workspace, spec }, test, line, ...words) =>
      tests.comment(workspace, { spec, test, line: Number(line), text: sentence(...words) }),
  },
  send: {
    usage: '',
    about: 'have each test with a pending comment written anew',
    run: ({ tests, workspace, spec }) => tests.send(workspace, { spec }),
  },
  edit: {
    usage: '<test> <file>',
    about: "replace a test with a file's content, and check it again",
    run: ({ tests, workspace, spec }, test, file) =>
      tests.edit(workspace, { spec, test, content: contentOf(file) }),
  },
  forget: {
    usage: '<remark>',
    about: 'take back a reason, a comment or a reading, by its id',
    run: ({ tests, workspace, spec }, id) => tests.forget(workspace, { spec, id }),
  },
  at: {
    usage: '<story> <task>',
    about: "have a run write the story's tests at this task",
    run: ({ tests, workspace, spec }, story, task) => tests.writeAt(workspace, { spec, story, task }),
  },
  revoke: {
    usage: '<story>',
    about: 'take that back',
    run: ({ tests, workspace, spec }, story) => tests.writeAt(workspace, { spec, story, task: null }),
  },
}

const HELP = Object.entries(ACTIONS)
  .map(([name, { usage, about }]) => `  ${`${name} ${usage}`.padEnd(32)}${about}`)
  .join('\n')

function actionFor(name: string, words: string[]): Action {
  const action = Object.hasOwn(ACTIONS, name) ? ACTIONS[name] : undefined
  if (!action)
    throw new Refusal('bad-input', `"${name}" is no action of \`specdesk tests\`. They are:\n${HELP}`)
  const slots = action.usage.split(' ').filter(Boolean)
  const isShort = words.length < slots.filter((slot) => slot.startsWith('<')).length
  if (isShort || (words.length > slots.length && !action.usage.includes('…')))
    throw new Refusal('bad-input', `Usage: specdesk tests <spec> ${name} ${action.usage}`.trimEnd())
  return action
}

export default function addTestsCommand(program: Command): void {
  program
    .command('tests')
    .description(
      "write and review a spec's acceptance tests; exit 23 while a story is ambiguous; this trusts the folder for the call",
    )
    .argument('<spec>', SPEC_NAMES)
    .argument('[action]', Object.keys(ACTIONS).join(', '), 'list')
    .argument('[arguments...]')
    .option('--held-out', 'with write: also write tests that nobody sees, from now on')
    .option('--no-held-out', 'with write: write none, whatever the setting says')
    .addHelpText('after', `\nActions:\n${HELP}`)
    .action(
      (spec: string, name: string, words: string[], options: { heldOut?: boolean }, command: Command) => {
        // `specdesk tests write 001`, in the order of `specdesk review approve 001`.
        if (Object.hasOwn(ACTIONS, spec) && !Object.hasOwn(ACTIONS, name)) [spec, name] = [name, spec]
        const action = actionFor(name, words)
        program.setOptionValue('trust', true)
        return answer(
          command,
          async (workspace) => {
            const call = { tests: await areas.tests(), workspace, spec, ...options }
            workspace.events.on('tests.progress', ({ story, progress }) =>
              console.error(printable(`${story}: ${progress}`)),
            )
            await interruptibly(workspace, () => action.run(call, ...(words as [string, string])))
            const story = name === 'show' ? words[0] : undefined
            const { refusal, stories, reproduction } = await call.tests.show(workspace, { spec, story })
            if (reproduction !== undefined) return { reproduction }
            if (refusal) throw new Refusal('not-allowed', refusal)
            if (action.mayNeedPerson && stories.some(({ state }) => state === 'ambiguous'))
              process.exitCode = 23
            return stories
          },
          (shown) =>
            Array.isArray(shown)
              ? testsInWords(shown, spec, name === 'show')
              : proofInWords(shown.reproduction),
        )
      },
    )
}
