import { join } from 'node:path'
import { ASKS_PERMISSION } from '@core/runs/run'
import { hookCommand } from '../signals/hooks'
import { parseJsonLines, textIfPresent, tokens, totalOf } from '../signals/session-logs'
import { option, skillIn, type Channels, type Launch, type SignallingCli, type Transcript } from './provider'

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

function flags({ access, model, effort, conversation, resuming, cwd, scratch }: Launch): string[] {
  const allowed = [
    ...(access.edits
      ? ['write']
      : access.writable.flatMap((path) => [`write(${join(cwd, path)})`, `write(${join(cwd, path)}/**)`])),
    ...access.commands.map((command) => `shell(${command}:*)`),
  ]
  return [
    ...(access.everything ? ['--allow-all'] : allowed.map((rule) => `--allow-tool=${rule}`)),
    ...option('--model', model),
    ...option('--reasoning-effort', effort),
    `${resuming ? '--resume' : '--session-id'}=${conversation}`,
    ...['--usage-output-file', join(scratch, 'usage.json')],
  ]
}

// Inherited from a shell, this would allow everything.
const ASKING = { COPILOT_ALLOW_ALL: 'false' }

function watch({ onHook, onSequence, report }: Channels, { conversation }: Launch): void {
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
    report({ signal: { state: 'done' } })
  })
  onSequence(PROGRESS, (payload) => {
    if (!payload.startsWith('4;0')) return
    report({ signal: failure === undefined ? { state: 'idle' } : { state: 'error', message: failure } })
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

interface UsageFile {
  modelMetrics?: Record<string, { usage?: { inputTokens?: number; outputTokens?: number } }>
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
  installedCommands: (step) => [
    skillIn('.github/skills', step),
    // The CLI has no command for this layout, which is made for the editor's chat.
    { file: `.github/agents/speckit.${step}.agent.md`, command: '' },
  ],
  interactive: (launch) => ({
    args: [
      ...flags(launch),
      ...['--plugin-dir', join(launch.scratch, 'plugin')],
      ...(launch.prompt ? [`--interactive=${launch.prompt}`] : []),
    ],
    // It reports progress only to a terminal that it knows.
    env: { ...ASKING, TERM_PROGRAM: 'ghostty' },
    files: {
      'plugin/plugin.json': { name: 'specdesk', version: '1.0.0', hooks: 'hooks.json' },
      'plugin/hooks.json': {
        version: 1,
        hooks: Object.fromEntries(
          HOOKS.map((name) => [
            name,
            [{ type: 'command', bash: hookCommand(name), powershell: hookCommand(name) }],
          ]),
        ),
      },
    },
  }),
  watch,
  headless: (launch) => ({
    args: [...flags(launch), '--output-format', 'json'],
    env: ASKING,
    stdin: launch.prompt,
  }),
  reader,
  conclude(transcript, { scratch }) {
    const [file] = parseJsonLines<UsageFile>(textIfPresent(join(scratch, 'usage.json')).replaceAll('\n', ''))
    const models = Object.values(file?.modelMetrics ?? {})
    transcript.usage = totalOf(models.map(({ usage }) => tokens(usage?.inputTokens, usage?.outputTokens)))
  },
}
