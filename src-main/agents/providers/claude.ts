import { option, type Launch, type Provider, type Transcript } from './provider'

interface Event {
  type: string
  session_id?: string
  result?: string
  is_error?: boolean
  total_cost_usd?: number
  usage?: Record<string, number | undefined>
  permission_denials?: { tool_name: string; tool_input: { file_path?: string; command?: string } }[]
}

function flags({ access, model, effort, conversation }: Launch): string[] {
  const allowed = [
    ...access.writable.flatMap((path) => [`Edit(./${path})`, `Edit(./${path}/**)`]),
    ...access.commands.map((command) => `Bash(${command}:*)`),
  ]
  return [
    // Always named: left to itself, the CLI starts in a mode that does not ask.
    ...[
      '--permission-mode',
      access.everything ? 'bypassPermissions' : access.edits ? 'acceptEdits' : 'manual',
    ],
    ...allowed.flatMap((rule) => ['--allowedTools', rule]),
    ...option('--model', model),
    ...option('--effort', effort),
    ...['--session-id', conversation],
  ]
}

function readEvent(event: Event): Partial<Transcript> | undefined {
  if (event.type !== 'result') return
  const { usage = {}, permission_denials: [denial] = [] } = event
  return {
    answer: event.result ?? '',
    complete: true,
    failure: event.is_error ? (event.result ?? '') : undefined,
    conversation: event.session_id,
    refused: denial && {
      grant: denial.tool_input.file_path ? 'edit' : 'all',
      what: denial.tool_input.file_path ?? denial.tool_input.command ?? denial.tool_name,
    },
    usage: {
      inputTokens:
        (usage.input_tokens ?? 0) +
        (usage.cache_read_input_tokens ?? 0) +
        (usage.cache_creation_input_tokens ?? 0),
      outputTokens: usage.output_tokens ?? 0,
      costUsd: event.total_cost_usd ?? null,
    },
  }
}

export const claude: Provider = {
  id: 'claude',
  name: 'Claude Code',
  program: 'claude',
  installCommand: 'npm install --global @anthropic-ai/claude-code',
  installedCommands: (step) => [
    { file: `.claude/skills/speckit-${step}/SKILL.md`, command: `/speckit-${step}` },
    { file: `.claude/commands/speckit.${step}.md`, command: `/speckit.${step}` },
  ],
  interactive: (launch) => ({ args: [...flags(launch), '--', launch.prompt] }),
  headless: (launch) => ({
    args: [...flags(launch), '--print', '--output-format', 'stream-json', '--verbose'],
    stdin: launch.prompt,
  }),
  readEvent,
}
