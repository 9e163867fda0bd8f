import type { Command } from 'commander'
import type { Sheet } from '@core/approval/sheet'
import { breachesInWords } from '@core/approval/duty'
import { Refusal } from '@core/refusal'
import type { Grant } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { plural } from '@core/words'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { table } from '../output'
import { followRun, withAgentOptions } from '../running'

interface ApproveOptions extends Choice {
  digest?: string
  autopilot?: true
  grant?: Grant[]
}

const SPEC = ['<spec>', SPEC_NAMES] as const

export default function addApproveCommands(program: Command): void {
  withAgentOptions(
    program
      .command('approve')
      .description(
        'approve, freeze the red tests, commit review.json and implement; without --digest, only show the sheet and exit 23; this trusts the folder for the call',
      )
      .argument(...SPEC)
      .option('--digest <digest>', 'the digest of the sheet that you read')
      .option('--autopilot', "hold only the grants given, and run commands in the CLI's own sandbox"),
  ).action(async (spec: string, options: ApproveOptions, command: Command) => {
    program.setOptionValue('trust', true)
    const { digest, autopilot, grant: grants, ...choice } = options
    if (digest === undefined) return preview(command, spec, options)
    const approval = await areas.approval()
    const mode = autopilot ? 'autopilot' : 'ask'
    await followRun(command, (workspace) =>
      approval.run(workspace, { spec, digest, mode, grants, via: 'terminal', ...choice }),
    ).catch(async (error: unknown) => {
      if (error instanceof Refusal && error.code === 'conflict')
        await preview(command, spec, options, error.message)
      throw error
    })
  })

  const frozen = program.command('frozen').description("list, restore or lift a spec's frozen tests")
  frozen
    .command('list', { isDefault: true })
    .description('list the frozen tests; exit 1 if one was altered')
    .argument(...SPEC)
    .action((spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const found = await (await areas.approval()).frozen(workspace, { spec })
          if (found.breaches.length > 0) process.exitCode = 1
          return found
        },
        ({ stories, breaches }) =>
          [
            table(
              stories.map(({ id, state, tests }) => [
                id,
                state,
                tests
                  .map(({ path, now }) =>
                    now ? `${path} (${now === 'passed' ? 'green' : 'failing'})` : path,
                  )
                  .join(', '),
              ]),
            ) || 'No story is frozen.',
            ...(breaches.length > 0 ? [breachesInWords(breaches)] : []),
          ].join('\n'),
      ),
    )
  frozen
    .command('restore')
    .description('put back those that were altered or deleted, and keep a copy of what they replace')
    .argument(...SPEC)
    .action((spec: string, _options, command: Command) =>
      answer(
        command,
        async (workspace) => (await areas.approval()).restore(workspace, { spec }),
        ({ message }) => message,
      ),
    )
  frozen
    .command('lift')
    .description("end a story's freeze; this trusts the folder for the call")
    .argument(...SPEC)
    .argument('<story>', 'such as US1')
    .action((spec: string, story: string, _options, command: Command) => {
      program.setOptionValue('trust', true)
      return answer(
        command,
        async (workspace) => (await areas.approval()).lift(workspace, { spec, story }),
        ({ message }) => message,
      )
    })
}

async function preview(command: Command, spec: string, options: ApproveOptions, lead = 'Nothing was done.') {
  const { autopilot, grant: grants = [], provider } = options
  let wayOn = ''
  await answer(
    command,
    async (workspace) => {
      const approval = await areas.approval()
      const [sheet, agent] = await Promise.all([
        approval.sheet(workspace, { spec }),
        approval.agent(workspace, { spec, provider }),
      ])
      const obstacles = [
        ...sheet.obstacles,
        ...((autopilot ?? !agent.id) && agent.noAutopilot ? [agent.noAutopilot] : []),
      ]
      wayOn = obstacles.join(' ') || `To approve this sheet and run it, add --digest ${sheet.digest}`
      return { ...sheet, obstacles, agent }
    },
    ({ agent, ...sheet }) => {
      const how = autopilot ? 'on autopilot' : 'without autopilot'
      const run = [
        `${agent.name ?? 'No provider'}, ${how}. Grants: ${grants.join(', ') || 'none'}.`,
        agent.noAutopilot ?? '',
      ]
      return inWords(sheet, run.filter(Boolean))
    },
  )
  throw new Refusal('needs-person', `${lead} ${wayOn}`)
}

function inWords(
  { title, requirements, stories, tasks, commands, grantable, digest }: Sheet,
  run: string[],
): string {
  const sections = {
    Requirements: requirements.map(
      ({ id, text, isApproved }) => `${id}  ${text}${isApproved ? '  (approved already)' : ''}`,
    ),
    'Tests to freeze': stories.flatMap(({ id, title, tests, heldOut, remark }) => [
      `${id}  ${title}`,
      ...tests.map(({ path, scenarios, command }) => `  ${path} (${scenarios.join(', ')}): ${command}`),
      ...(heldOut ? [`  ${plural(heldOut.count, 'held-out test')}, ${heldOut.digest}`] : []),
      ...(remark ? [`  ${remark}`] : []),
    ]),
    Tasks: tasks.map(({ text }) => text),
    'Commands that Specdesk runs, as you and outside any sandbox': commands.map(
      ({ when, command }) => `${when}: ${command}`,
    ),
    'What --grant checks allows': grantable,
    Run: run,
  }
  const filled = Object.entries(sections).filter(([, lines]) => lines.length > 0)
  const lines = filled.flatMap(([heading, items]) => ['', `${heading}:`, ...items.map((item) => `  ${item}`)])
  return [`Approve and Run: ${title}`, ...lines, '', `Digest: ${digest}`].join('\n')
}
