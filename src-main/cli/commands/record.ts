import { Option, type Command } from 'commander'
import { isAgent } from '../../workspace/agent-guard'
import { SPEC_NAMES } from '../help'
import type { RecordOptions } from '../record-call'

const collect = (value: string, earlier: string[] = []) => [...earlier, value]
const many = (flags: string, description: string) => new Option(flags, description).argParser(collect)

export default function addRecordCommand(program: Command): void {
  program
    .command('record')
    .description("add to a spec's run record in one write, or print it when given no options")
    .argument('[spec]', `${SPEC_NAMES}; with none, $SPECDESK_SPEC or the current feature`)
    .optionsGroup('Progress:')
    .option('--step <name>', 'the step that this is about; in an agent, $SPECDESK_STEP')
    .addOption(new Option('--start', 'the step or substep begins').conflicts(['finish', 'advance']))
    .option('--finish', 'the step or substep is done')
    .addOption(new Option('--advance').hideHelp())
    .option('--substep <name>', 'a part of the step')
    .option('--task <id>', 'a task is done: tick its box and log it')
    .option('--did <text>', 'what the task did')
    .addOption(many('--files <a,b>', 'the files that the task changed'))
    .option('--append', "leave the task in the workers' event log, and touch no shared file")
    .option('--materialize', "take the workers' event log into the record and the task list")
    .option('--sync-tasks', 'the same, and log every box that was ticked by hand')
    .option('--mark-complete', 'complete an implemented spec')
    .option('--hook', 'do nothing in a run that Specdesk started, which records itself')
    .option('--by <writer>', 'extension, user, cli, ai or derive')
    .option('--at <time>', 'when it happened, in ISO 8601')
    .optionsGroup('Notes (<note> is text or a JSON object; most can be repeated):')
    .option('--intent <text>', 'what the change is for')
    .option('--approach <text>', 'how it is made')
    .addOption(many('--area <text>', 'where in the code it is'))
    .addOption(many('--constraint <text>', 'what must stay true'))
    .addOption(many('--expectation <text>', 'what is out of scope'))
    .addOption(many('--context <text>', 'anything else that the run went by'))
    .addOption(many('--decision <note>', '{"decision", "why", "rejected"}'))
    .addOption(many('--assumption <note>', 'an answer taken with nobody to ask: {"assumption", "question"}'))
    .addOption(
      many('--verified <note>', 'a check that you report: {"what", "command", "result", "warnings"}'),
    )
    .addOption(many('--verify-run <what::command>', 'a check that Specdesk runs, in a trusted folder'))
    .addOption(many('--concern <note>', '{"note", "step", "task"}'))
    .option('--coverage-req <id>', 'a requirement, traced by the next three')
    .option('--title <text>', 'its words')
    .addOption(many('--tasks <a,b>', 'its tasks'))
    .addOption(many('--tests <a,b>', 'its tests, each a path or path::case'))
    .option('--step-summary <note>', '{"summary", "key_finding", "risks"}')
    .option('--size <size>', 'simple, normal or oversized')
    .option('--classification <json>', '{"verdict", "projectedFiles", "projectedTasks", "scopeSignal"}')
    .addOption(many('--living-specs <name>', 'a living spec that was read'))
    .addOption(many('--living-spec-skip <name: reason>', 'one that was passed over'))
    .addOption(many('--set <key=value>', 'any plain key, such as prUrl'))
    .option('--batch <json>', 'many notes at once; - reads them from standard input')
    .optionsGroup('A record that cannot be read (it is moved to a backup first):')
    .addOption(new Option('--merge', 'join both sides of a git conflict').conflicts('reset'))
    .option('--reset', 'start a new record')
    .action(
      async (
        spec: string | undefined,
        { hook, ...options }: RecordOptions & { hook?: true },
        command: Command,
      ) => {
        if (hook && isAgent()) return
        const { callRecord, refuseAgentChecks } = await import('../record-call')
        refuseAgentChecks(options)
        await callRecord(spec, options, command)
      },
    )

  program
    .command('run-check')
    .description('run a check and record how it really ended')
    .argument('<check>', '"<what>::<command>"')
    .argument('[spec]', `${SPEC_NAMES}; in an agent, $SPECDESK_SPEC`)
    .action(async (check: string, spec: string | undefined, _options, command: Command) =>
      (await import('../record-call')).callRecord(spec, { verifyRun: [check] }, command),
    )
}
