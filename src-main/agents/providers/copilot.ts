import { join } from 'node:path'
import { ASKS_PERMISSION } from '@core/runs/run'
import { hookCommand } from '../signals/hooks'
import { homeOf, readLog, tokens, totalOf } from '../signals/session-logs'
import {
  option,
  skillIn,
  type Channels,
  type Invocation,
  type Launch,
  type SignallingCli,
  type Transcript,
} from './provider'

const PROGRESS = 9
const HOOKS = ['userPromptSubmitted', 'postToolUse', 'notification', 'errorOccurred', 'agentStop']

interface Event {
  type: string
  sessionId?: string
  data?: {
    content?: string
    message?: string
    toolCallId?: string
    toolName?: string
    arguments?: { path?: string; command?: string }
    error?: { code?: string }
  }
}

function invocation(launch: Launch, args: string[], hookNames: string[]): Invocation {
  const { access, model, effort, conversation, resuming, cwd, scratch } = launch
  const writes = access.edits
    ? ['write']
    : access.writable.flatMap((path) => [`write(${join(cwd, path)})`, `write(${join(cwd, path)}/**)`])
  const running = (command: string) => [{ type: 'command', bash: command, powershell: command }]
  const hooks = {
    ...Object.fromEntries(hookNames.map((name) => [name, running(hookCommand(name))])),
    permissionRequest: running('specdesk permit'),
  }
  return {
    args: [
      ...(access.everything ? ['--allow-all'] : writes.map((rule) => `--allow-tool=${rule}`)),
      ...option('--model', model),
      ...option('--reasoning-effort', effort),
      `${resuming ? '--resume' : '--session-id'}=${conversation}`,
      ...['--plugin-dir', join(scratch, 'plugin')],
      ...args,
    ],
    env: {
      // Inherited from a shell, this would allow everything.
      COPILOT_ALLOW_ALL: 'false',
      // It reports progress only to a terminal that it knows.
      TERM_PROGRAM: 'ghostty',
    },
    files: {
      'plugin/plugin.json': { name: 'specdesk', version: '1.0.0', hooks: 'hooks.json' },
      'plugin/hooks.json': { version: 1, hooks },
    },
  }
}

interface LogEntry {
  type: string
  timestamp?: string
  data?: { usage?: { inputTokens?: number; outputTokens?: number } }
}

function usageOf(launch: Launch, since = '') {
  const home = launch.env.COPILOT_HOME ?? join(homeOf(launch), '.copilot')
  return totalOf(
    readLog<LogEntry>(join(home, 'session-state', launch.conversation, 'events.jsonl'))
      .filter(({ type, timestamp = '' }) => type === 'session.usage_record' && timestamp >= since)
      .map(({ data }) => tokens(data?.usage?.inputTokens, data?.usage?.outputTokens)),
  )
}

function watch({ onHook, onSequence, report }: Channels, launch: Launch): void {
  const { conversation } = launch
  const since = new Date().toISOString()
  let failure: string | undefined
  for (const name of ['userPromptSubmitted', 'postToolUse']) {
    onHook(name, () => {
      failure = undefined
      report({ signal: { state: 'working' }, conversation })
    })
  }
  onHook<{ notification_type?: string }>('notification', ({ notification_type: type }) => {
    if (type === 'permission_prompt') report({ signal: { state: 'blocked', message: ASKS_PERMISSION } })
    if (type === 'elicitation_dialog') report({ signal: { state: 'blocked', message: 'it has a question' } })
  })
  // It comes for each retry too, so it counts only if the work then stops.
  onHook<{ error?: { message?: string } }>('errorOccurred', ({ error }) => (failure = error?.message ?? ''))
  onHook('agentStop', () => {
    failure = undefined
    report({ signal: { state: 'done' }, usage: usageOf(launch, since) })
  })
  onSequence(PROGRESS, (payload) => {
    if (!payload.startsWith('4;0')) return
    report({
      signal: { state: failure === undefined ? 'idle' : 'error', message: failure },
      usage: usageOf(launch, since),
    })
  })
}

function reader(transcript: Transcript) {
  const calls = new Map<string | undefined, Event['data']>()
  return ({ type, sessionId, data = {} }: Event) => {
    if (type === 'assistant.message') transcript.answer = data.content ?? ''
    if (type === 'session.error') transcript.failure = data.message ?? ''
    if (type === 'tool.execution_start') calls.set(data.toolCallId, data)
    if (data.error?.code === 'denied') {
      const { toolName = '', arguments: input } = calls.get(data.toolCallId) ?? {}
      const isEdit = ['create', 'edit', 'apply_patch'].includes(toolName)
      transcript.refused.push({ isEdit, what: input?.path ?? input?.command ?? toolName })
    }
    if (type === 'result') Object.assign(transcript, { complete: true, conversation: sessionId })
  }
}

export const copilot: SignallingCli = {
  kind: 'cli',
  id: 'copilot',
  name: 'Copilot CLI',
  mark: 'copilot',
  program: 'copilot',
  installCommand: 'npm install --global @github/copilot',
  models: ['auto'],
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  commandsNeedTerminal: true,
  sandbox: {
    lacking:
      'has a sandbox that leaves your home folder and the network open, and one launch cannot close them',
  },
  installedCommands: (name) => [
    skillIn('.github/skills', name),
    // The CLI has no command for this layout, which is made for the editor's chat.
    { file: `.github/agents/${name}.agent.md`, command: '' },
  ],
  interactive: (launch) => invocation(launch, launch.prompt ? [`--interactive=${launch.prompt}`] : [], HOOKS),
  watch,
  headless: (launch) => ({ ...invocation(launch, ['--output-format', 'json'], []), stdin: launch.prompt }),
  reader,
  conclude: (transcript, launch) => void (transcript.usage = usageOf(launch)),
}
