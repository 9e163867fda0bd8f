import { existsSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parse } from 'jsonc-parser'
import { ASKS_PERMISSION } from '@core/runs/run'
import { addUsage, type Usage } from '@core/runs/usage'
import { resourcePath } from '../../system/locations'
import { tokens } from '../signals/session-logs'
import {
  commandIn,
  option,
  type Channels,
  type Invocation,
  type Launch,
  type SignallingCli,
} from './provider'
import type { Transcript } from './provider'

const EDIT_TOOLS = ['write', 'edit', 'apply_patch']

interface Part {
  type?: string
  text?: string
  reason?: string
  cost?: number
  tokens?: { input: number; output: number; reasoning: number; cache: { read: number; write: number } }
  tool?: string
  state?: { error?: string; input?: { filePath?: string; command?: string } }
}

interface Event {
  type: string
  sessionID?: string
  part?: Part
  status?: { type: string }
  reply?: string
  error?: { name?: string; data?: { message?: string } }
}

/** Its rules name files from the top of the repository, or of the disk where there is none. */
const ruleRoot = (folder: string): string =>
  existsSync(join(folder, '.git')) || dirname(folder) === folder ? folder : ruleRoot(dirname(folder))

function invocation(
  { access, model, effort, cwd, env }: Launch,
  args: string[],
  plugins: string[],
): Invocation {
  const allowing = (patterns: string[]) => ({
    '*': 'ask',
    ...Object.fromEntries(patterns.map((pattern) => [pattern, 'allow'])),
  })
  const paths = access.writable.map((path) => relative(ruleRoot(cwd), join(cwd, path)).replaceAll(sep, '/'))
  // Always named: left to itself, the CLI edits and runs without asking.
  const permission = {
    edit: access.edits ? 'allow' : allowing(paths.flatMap((path) => [path, `${path}/*`])),
    bash: allowing(access.commands.map((command) => `${command} *`)),
  }
  const own = (parse(env.OPENCODE_CONFIG_CONTENT ?? '') ?? {}) as { plugin?: string[]; permission?: object }
  const config = {
    ...own,
    plugin: [...(own.plugin ?? []), ...plugins],
    permission: { ...own.permission, ...permission },
    // An agent's own rules come after the general ones, so a repository could otherwise loosen them there.
    agent: { build: { permission, variant: effort } },
  }
  return {
    args: [...args, ...(access.everything ? ['--auto'] : []), ...option('--model', model)],
    env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
  }
}

const withStep = (usage: Usage | undefined, { tokens: count, cost }: Part = {}) =>
  count
    ? addUsage(
        usage,
        tokens(count.input + count.cache.read + count.cache.write, count.output + count.reasoning, cost),
      )
    : usage

const failureOf = ({ error }: Event) => error?.data?.message ?? error?.name ?? ''

function watch({ onHook, report }: Channels, { access }: Launch): void {
  let conversation: string | undefined
  let usage: Usage | undefined
  // It goes idle after a finish, a refusal and an error alike.
  let cutShort = false
  onHook<Event>('opencode', (event) => {
    conversation ??= event.sessionID
    // A subagent has a session of its own. It can need a person, but it never ends the turn.
    const isOurs = event.sessionID === conversation
    switch (event.type) {
      case 'message.part.updated':
        return report({ usage: (usage = withStep(usage, event.part)) })
      case 'permission.asked':
        return access.everything
          ? undefined
          : report({ signal: { state: 'blocked', message: ASKS_PERMISSION } })
      case 'question.asked':
        return report({ signal: { state: 'blocked', message: 'it has a question' } })
      case 'permission.replied':
      case 'question.replied':
      case 'question.rejected':
        cutShort = event.reply === 'reject' || event.type === 'question.rejected'
        return report({ signal: { state: 'working' } })
    }
    if (!isOurs) return
    if (event.type === 'session.error') {
      cutShort = true
      const aborted = event.error?.name === 'MessageAbortedError'
      report({ signal: aborted ? { state: 'idle' } : { state: 'error', message: failureOf(event) } })
    } else if (event.type === 'session.idle') report({ signal: { state: cutShort ? 'idle' : 'done' } })
    else if (event.status?.type === 'busy') {
      cutShort = false
      report({ signal: { state: 'working' }, conversation })
    }
  })
}

const reader = (transcript: Transcript) => (event: Event) => {
  const { type, part = {} } = event
  transcript.conversation ??= event.sessionID
  if (type === 'text') transcript.answer = part.text ?? ''
  if (type === 'error') transcript.failure = failureOf(event)
  if (type === 'step_finish') {
    transcript.complete = true
    transcript.usage = withStep(transcript.usage, part)
  }
  if (/rejected permission|prevents you from using/.test(part.state?.error ?? '')) {
    const { tool = '', state: { input } = {} } = part
    transcript.refused.push({
      isEdit: EDIT_TOOLS.includes(tool),
      what: input?.filePath ?? input?.command ?? tool,
    })
  }
}

export const opencode: SignallingCli = {
  kind: 'cli',
  id: 'opencode',
  name: 'OpenCode',
  mark: 'code',
  program: 'opencode',
  installCommand: 'npm install --global opencode-ai',
  models: [],
  efforts: ['minimal', 'low', 'medium', 'high', 'max'],
  commandsNeedTerminal: true,
  sandbox: { lacking: 'has no sandbox' },
  installedCommands: (name) => [commandIn('.opencode/commands', name), commandIn('.opencode/command', name)],
  interactive: (launch) =>
    invocation(launch, launch.resuming ? ['--session', launch.conversation] : [`--prompt=${launch.prompt}`], [
      pathToFileURL(resourcePath('agents', 'opencode-plugin.js')).href,
    ]),
  watch,
  headless: (launch) => ({
    ...invocation(launch, ['run', '--format', 'json', ...option('--variant', launch.effort)], []),
    stdin: launch.prompt,
  }),
  reader,
}
