import type { Command } from 'commander'
import { proofInWords } from '@core/red-check/bug'
import { Refusal } from '@core/refusal'
import { plural } from '@core/words'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'
import { interruptibly } from '../interrupts'

const failure = (what: string, output: string) =>
  `FAILED  ${what}\n${output.replace(/^/gm, '        ')}`.trimEnd()

export default function addVerifyCommands(program: Command): void {
  program
    .command('verify')
    .description(
      "run the `checks` setting and a spec's frozen tests, and record them; exit 1 on a failure; this trusts the folder for the call",
    )
    .argument('<spec>', SPEC_NAMES)
    .action((spec: string, _options, command: Command) => {
      program.setOptionValue('trust', true)
      let suggested = ''
      return answer(
        command,
        async (workspace) => {
          const proof = await areas.proof()
          const verification = await interruptibly(workspace, () => proof.verify(workspace, { spec }))
          if (!verification.passed) process.exitCode = 1
          if (verification.checks.length === 0) {
            const { suggestions } = await proof.checks(workspace, { spec })
            const checks =
              suggestions.length > 0 ? suggestions : [{ name: 'test', command: '<your command>' }]
            suggested = JSON.stringify({ checks })
          }
          return verification
        },
        ({ checks, reproduction, acceptance }) => {
          const proof = [
            ...(reproduction ? [proofInWords(reproduction)] : []),
            ...(acceptance?.failures ?? []).map(({ path, output }) => failure(path, output)),
            ...(acceptance ? [`Acceptance tests: ${acceptance.summary}`] : []),
          ]
          if (checks.length === 0 && proof.length > 0) return [...proof, 'No checks are set.'].join('\n')
          if (checks.length === 0)
            return `No checks are set, so nothing was verified. Set them in .specdesk/settings.json, such as:\n${suggested}`
          const lines = checks.map(({ name, exitCode, result, durationSeconds }) =>
            exitCode === 0
              ? `passed  ${name} (${durationSeconds}s)`
              : failure(`${name} (exit code ${exitCode})`, result),
          )
          const passed = checks.filter(({ exitCode }) => exitCode === 0).length
          return [...proof, ...lines, `${passed} of ${plural(checks.length, 'check')} passed.`].join('\n')
        },
      )
    })

  program
    .command('converge')
    .description(
      'have an AI CLI add a task for each thing that the code still lacks; this trusts the folder for the call',
    )
    .argument('<spec>', SPEC_NAMES)
    .action((spec: string, _options, command: Command) => {
      program.setOptionValue('trust', true)
      return answer(
        command,
        async (workspace) => {
          const [proof, runs] = await Promise.all([areas.proof(), areas.runs()])
          const { id } = await proof.converge(workspace, { spec })
          const { state, reason } = await interruptibly(workspace, () => runs.finished(workspace, { id }))
          if (state !== 'done')
            throw new Refusal(
              state === 'needs-you' ? 'needs-person' : 'failed',
              reason ?? 'Converge did not finish.',
            )
          return proof.convergence(workspace, { spec })
        },
        (found) =>
          found?.gaps
            ? `Added ${plural(found.gaps, 'gap')} to the task list.`
            : found?.converged
              ? 'Converged: the agent found no gap.'
              : 'The agent found no gap beyond the open tasks.',
      )
    })
}
