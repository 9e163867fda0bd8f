import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { textOf } from '@core/record/stored'
import { ASKS_PERMISSION } from '@core/runs/run'
import { hookCommand } from '../signals/hooks'
import { readLog, textIfPresent, tokens, totalOf } from '../signals/session-logs'
import {
  commandIn,
  option,
  type Channels,
  type Invocation,
  type Launch,
  type SignallingCli,
} from './provider'
import { readResultEvent } from './result-event'

const HOOKS = [
  'UserPromptSubmit',
  'PermissionRequest',
  'PostToolUse',
  'PostToolUseFailure',
  'Stop',
  'StopFailure',
  'Notification',
]

const SYSTEM_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/QwenCode',
  win32: 'C:\\ProgramData\\qwen-code',
}

interface Defaults {
  hooks?: Record<string, unknown[] | undefined>
  model?: object
}

/** Our file stands in for an administrator's defaults, so it carries those over. */
function defaultsFor({ env, effort }: Launch, hookNames: string[]): Defaults {
  const path =
    env.QWEN_CODE_SYSTEM_DEFAULTS_PATH ??
    join(SYSTEM_FOLDERS[process.platform] ?? '/etc/qwen-code', 'system-defaults.json')
  const defaults = (parse(textIfPresent(path)) ?? {}) as Defaults
  const hooks = { ...defaults.hooks }
  for (const name of hookNames) {
    hooks[name] = [...(hooks[name] ?? []), { hooks: [{ type: 'command', command: hookCommand(name) }] }]
  }
  return { ...defaults, hooks, ...(effort && { model: { ...defaults.model, reasoningEffort: effort } }) }
}

function invocation(launch: Launch, args: string[], hookNames: string[]): Invocation {
  const { access, model, conversation, resuming, scratch } = launch
  const allowed = [
    // Headless, it offers only the tools that a rule names.
    ...['edit', 'write_file'].flatMap((tool) =>
      access.writable.flatMap((path) => [`${tool}(./${path})`, `${tool}(./${path}/**)`]),
    ),
    ...access.commands.map((command) => `run_shell_command(${command} *)`),
  ]
  return {
    args: [
      ...allowed.map((rule) => `--allowed-tools=${rule}`),
      // Always named: left to itself, the CLI starts in a mode that does not ask.
      ...['--approval-mode', access.everything ? 'yolo' : access.edits ? 'auto-edit' : 'default'],
      ...option('--model', model),
      ...[resuming ? '--resume' : '--session-id', conversation],
      ...args,
    ],
    env: { QWEN_CODE_SYSTEM_DEFAULTS_PATH: join(scratch, 'defaults.json') },
    files: { 'defaults.json': defaultsFor(launch, hookNames) },
  }
}

interface LogEntry {
  timestamp?: string
  usageMetadata?: { promptTokenCount?: number; candidatesTokenCount?: number }
}

function watch({ onHook, report }: Channels, { conversation }: Launch): void {
  const since = new Date().toISOString()
  for (const name of ['UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure']) {
    onHook(name, () => report({ signal: { state: 'working' }, conversation }))
  }
  onHook<{ tool_name?: string }>('PermissionRequest', ({ tool_name }) => {
    const message = tool_name === 'ask_user_question' ? 'it has a question' : ASKS_PERMISSION
    report({ signal: { state: 'blocked', message } })
  })
  onHook<{ notification_type?: string }>('Notification', ({ notification_type }) => {
    if (notification_type === 'idle_prompt') report({ signal: { state: 'idle' } })
  })
  onHook<{ error?: string; error_details?: string }>('StopFailure', ({ error, error_details }) =>
    report({ signal: { state: 'error', message: error_details ?? error } }),
  )
  onHook<{ transcript_path?: string; background_tasks?: { status?: string }[] }>('Stop', (stop) => {
    if (stop.background_tasks?.some(({ status }) => status === 'running')) return
    const counts = readLog<LogEntry>(textOf(stop.transcript_path) ?? undefined).flatMap(
      ({ usageMetadata: count, timestamp = '' }) =>
        count && timestamp >= since ? tokens(count.promptTokenCount, count.candidatesTokenCount) : [],
    )
    report({ signal: { state: 'done' }, usage: totalOf(counts) })
  })
}

export const qwen: SignallingCli = {
  kind: 'cli',
  id: 'qwen',
  name: 'Qwen Code',
  mark: 'symbol-misc',
  program: 'qwen',
  installCommand: 'npm install --global @qwen-code/qwen-code',
  models: [],
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  sandbox: { lacking: 'is sandboxed only as a whole, in a container' },
  installedCommands: (name) => [commandIn('.qwen/commands', name), commandIn('.qwen/commands', name, 'toml')],
  interactive: (launch) =>
    invocation(launch, launch.prompt ? [`--prompt-interactive=${launch.prompt}`] : [], HOOKS),
  watch,
  headless: (launch) =>
    invocation(launch, ['--output-format', 'stream-json', `--prompt=${launch.prompt}`], []),
  reader: readResultEvent,
}
