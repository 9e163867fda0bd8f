import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'smol-toml'
import { ASKS_PERMISSION, type AgentSignal } from '@core/runs/run'
import { literally } from '@core/words'
import { homeOf, pathsIn, readLog, tokens, totalOf } from '../signals/session-logs'
import {
  commandIn,
  option,
  type Channels,
  type Launch,
  type SignallingCli,
  type Transcript,
} from './provider'
import type { Invocation } from './provider'

const WINDOW_TITLE = 0
const EDIT_TOOLS = ['write_file', 'replace']

interface Event {
  type: string
  session_id?: string
  role?: string
  content?: string
  tool_id?: string
  tool_name?: string
  parameters?: { file_path?: string; command?: string }
  status?: string
  error?: { type?: string; message?: string }
  stats?: { input_tokens?: number; output_tokens?: number }
}

interface Message {
  id?: string
  type?: string
  timestamp?: string
  content?: unknown
  toolCalls?: unknown[]
  tokens?: { input?: number; output?: number }
}

const configFolder = (launch: Launch) => join(launch.env.GEMINI_CLI_HOME ?? homeOf(launch), '.gemini')

/** A path as a pattern for its JSON text. */
const literal = (path: string) => literally(JSON.stringify(path).slice(1, -1))

function policyOf({ access, cwd }: Launch): string {
  const allow = { decision: 'allow', priority: 1 }
  // No further name starts with a dot, so none leads back out. Gemini drops a pattern that has a `?` or a `*`
  // anywhere before a repeated group's end.
  const nextName = '/[^"./\\\\]'
  const within = (path: string) =>
    `\\x00"file_path":"(|\\./|${literal(cwd)}/)${literal(path)}("|${nextName}([^"/\\\\]|${nextName})*")`
  return stringify({
    rule: [
      ...access.writable.map((path) => ({ toolName: EDIT_TOOLS, argsPattern: within(path), ...allow })),
      ...access.commands.map((commandPrefix) => ({ toolName: 'run_shell_command', commandPrefix, ...allow })),
    ],
  })
}

function invocation(launch: Launch, args: string[]): Invocation {
  const { access, model, conversation, resuming, scratch } = launch
  // Naming any policy stops the user's own from loading, so they are named too.
  const policies = [
    join(scratch, 'policy.toml'),
    ...[join(configFolder(launch), 'policies')].filter(existsSync),
  ]
  return {
    args: [
      ...policies.map((path) => `--policy=${path}`),
      ...['--approval-mode', access.everything ? 'yolo' : access.edits ? 'auto_edit' : 'default'],
      ...option('--model', model),
      ...[resuming ? '--resume' : '--session-id', conversation],
      ...args,
    ],
    // The person has trusted the folder here. Under Gemini's own dialog the prompt would run twice.
    env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: { 'policy.toml': policyOf(launch) },
  }
}

function messagesOf(launch: Launch, since: string): Message[] {
  const logs = pathsIn(join(configFolder(launch), 'tmp'))
    .flatMap((project) => pathsIn(join(project, 'chats')))
    .filter((path) => path.endsWith(`${launch.conversation.slice(0, 8)}.jsonl`))
  // A message is logged again each time that it changes.
  const entries = logs
    .flatMap(readLog<Message>)
    .filter(({ type, timestamp = '' }) => type && timestamp >= since)
  return [...new Map(entries.map((message) => [message.id, message])).values()]
}

/** The title is the same after a finish, a failure and Esc. Only a last word from the model is a finish. */
function endOf(messages: Message[]): AgentSignal {
  const last = messages.findLast(
    ({ type = '', content }) => !['info', 'warning'].includes(type) || /cancelled/i.test(String(content)),
  )
  if (last?.type === 'error') return { state: 'error', message: String(last.content) }
  return { state: last?.type === 'gemini' && !last.toolCalls?.length ? 'done' : 'idle' }
}

function watch({ onSequence, report }: Channels, launch: Launch): void {
  const since = new Date().toISOString()
  let busy = false
  onSequence(WINDOW_TITLE, (title) => {
    const wasBusy = busy
    busy = /^[✦⏲✋]/u.test(title)
    const { conversation } = launch
    if (title.startsWith('✋')) return report({ signal: { state: 'blocked', message: ASKS_PERMISSION } })
    if (busy) return report({ signal: { state: 'working' }, conversation })
    if (!wasBusy) return
    const messages = messagesOf(launch, since)
    const counts = messages.flatMap(({ tokens: count }) => (count ? tokens(count.input, count.output) : []))
    report({ signal: endOf(messages), usage: totalOf(counts) })
  })
}

function reader(transcript: Transcript) {
  const calls = new Map<string | undefined, Event>()
  return (event: Event) => {
    transcript.conversation ??= event.session_id
    if (event.role === 'assistant') transcript.answer += event.content ?? ''
    if (event.type === 'tool_use') {
      calls.set(event.tool_id, event)
      transcript.answer = ''
    }
    // Headless, a tool that would have to ask is either denied or not offered at all.
    if (event.type === 'tool_result' && /policy|not_registered/.test(event.error?.type ?? '')) {
      const { tool_name = '', parameters } = calls.get(event.tool_id) ?? {}
      const what = parameters?.file_path ?? parameters?.command ?? tool_name
      transcript.refused.push({ isEdit: EDIT_TOOLS.includes(tool_name), what })
    }
    if (event.type !== 'result') return
    transcript.complete = true
    transcript.usage = tokens(event.stats?.input_tokens, event.stats?.output_tokens)
    if (event.status !== 'success') transcript.failure = event.error?.message ?? ''
  }
}

export const gemini: SignallingCli = {
  kind: 'cli',
  id: 'gemini',
  name: 'Gemini CLI',
  mark: 'sparkle',
  program: 'gemini',
  installCommand: 'npm install --global @google/gemini-cli',
  models: ['auto', 'pro', 'flash'],
  efforts: [],
  sandbox: { lacking: 'is sandboxed only as a whole, in a container, or through its own settings file' },
  installedCommands: (name) => [commandIn('.gemini/commands', name, 'toml')],
  interactive: (launch) => invocation(launch, launch.prompt ? [`--prompt-interactive=${launch.prompt}`] : []),
  watch,
  headless: (launch) => invocation(launch, ['--output-format', 'stream-json', `--prompt=${launch.prompt}`]),
  reader,
}
