import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { LOCK_FOLDER } from '../../system/file-lock'
import { hookCommand } from '../signals/hooks'
import { followProgramStatus } from '../signals/program-status'
import { homeOf, readLog, textIfPresent, tokens, totalOf, pathsIn } from '../signals/session-logs'
import { commandIn, option, skillIn, type Channels, type Launch, type SignallingCli } from './provider'
import { readResultEvent, usageOfMessage, type MessageUsage } from './result-event'

const configFolder = (launch: Launch) => launch.env.CLAUDE_CONFIG_DIR ?? join(homeOf(launch), '.claude')

function flags({ access, model, effort, conversation, resuming }: Launch): string[] {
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
    ...[resuming ? '--resume' : '--session-id', conversation],
  ]
}

/** Left to itself, it runs a command bare when the sandbox cannot start, or when the model asks to. */
const sandboxSettings = ({ access, hidden }: Launch) => ({
  sandbox: {
    enabled: true,
    failIfUnavailable: true,
    allowUnsandboxedCommands: false,
    autoAllowBashIfSandboxed: access.sandbox?.anyCommand,
    // `specdesk record` takes its lock there.
    filesystem: { allowWrite: [LOCK_FOLDER], denyRead: hidden },
  },
})

/** The cost is told to the status line alone, and a status line of the user's own is not displaced for it. */
function costSettings(launch: Launch): object {
  const files = [configFolder(launch), join(launch.cwd, '.claude')].flatMap((folder) =>
    ['settings.json', 'settings.local.json'].map((name) => join(folder, name)),
  )
  if (files.some((file) => textIfPresent(file).includes('"statusLine"'))) return {}
  return { statusLine: { type: 'command', command: hookCommand('status') } }
}

function watch(channels: Channels, launch: Launch): void {
  const { conversation } = launch
  const startedAt = new Date().toISOString()
  let costUsd: number | null = null

  function facts() {
    const log = pathsIn(join(configFolder(launch), 'projects'))
      .map((project) => join(project, `${conversation}.jsonl`))
      .find(existsSync)
    // A message is logged once for each of its blocks.
    const messages = new Map(
      readLog<{ timestamp?: string; message?: { id?: string; usage?: MessageUsage } }>(log).flatMap(
        ({ message, timestamp = '' }) =>
          message?.usage && timestamp >= startedAt
            ? [[message.id, usageOfMessage(message.usage)] as const]
            : [],
      ),
    )
    return { usage: messages.size > 0 ? { ...(totalOf(messages.values()) ?? tokens()), costUsd } : undefined }
  }

  channels.onHook<{ cost?: { total_cost_usd?: number } }>('status', ({ cost }) => {
    // A resumed conversation's cost includes the earlier run's.
    costUsd = launch.resuming ? null : (cost?.total_cost_usd ?? null)
    channels.report(facts())
  })
  followProgramStatus(channels, (signal) =>
    channels.report(signal.state === 'working' ? { signal, conversation } : { signal, ...facts() }),
  )
}

export const claude: SignallingCli = {
  kind: 'cli',
  id: 'claude',
  name: 'Claude Code',
  mark: 'claude',
  program: 'claude',
  installCommand: 'npm install --global @anthropic-ai/claude-code',
  models: ['opus', 'sonnet', 'haiku'],
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  sandbox:
    process.platform === 'linux'
      ? { needs: ['bwrap', 'socat'], probe: () => ['bwrap', '--ro-bind', '/', '/', '--unshare-all', 'true'] }
      : { needs: [], probe: () => ['/usr/bin/sandbox-exec', '-p', '(version 1)(allow default)', 'true'] },
  installedCommands: (name) => [skillIn('.claude/skills', name), commandIn('.claude/commands', name)],
  interactive: (launch) => ({
    args: [
      ...flags(launch),
      '--settings',
      join(launch.scratch, 'settings.json'),
      ...option('--', launch.prompt),
    ],
    files: { 'settings.json': costSettings(launch) },
  }),
  watch,
  headless: (launch) => ({
    args: [
      ...flags(launch),
      ...option('--settings', launch.access.sandbox && join(launch.scratch, 'sandbox.json')),
      ...['--print', '--output-format', 'stream-json', '--verbose'],
    ],
    files: launch.access.sandbox && { 'sandbox.json': sandboxSettings(launch) },
    stdin: launch.prompt,
  }),
  reader: readResultEvent,
}
