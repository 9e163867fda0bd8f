import { statSync } from 'node:fs'
import { join } from 'node:path'
import { LOCK_FOLDER } from '../../system/file-lock'
import { followProgramStatus } from '../signals/program-status'
import { homeOf, pathsIn, readLog, textIfPresent, tokens } from '../signals/session-logs'
import { option, skillIn, type Channels, type Launch, type SignallingCli, type Transcript } from './provider'

interface TokenCount {
  input_tokens?: number
  output_tokens?: number
}

interface Event {
  type: string
  thread_id?: string
  usage?: TokenCount
  error?: { message?: string }
  item?: { type: string; text?: string }
}

interface LogEntry {
  type: string
  payload?: {
    type?: string
    id?: string
    info?: { total_token_usage?: TokenCount }
    error?: { message?: string }
  }
}

const config = (key: string, toml: string) => ['-c', `${key}=${toml}`]

/** Codex has no list of allowed commands: any command runs unasked, in a sandbox that can write only this much. */
function permissions(
  { access, cwd, scratch, hidden = [] }: Launch,
  approval: 'on-request' | 'never',
): string[] {
  if (access.everything) return ['--dangerously-bypass-approvals-and-sandbox']
  const writes = [
    ...access.writable.map((path) => join(cwd, path)),
    // The `:workspace` profile would open all of the system's temporary folder.
    ...(access.sandbox ? [scratch, ...(access.edits ? [cwd] : [])] : []),
    // `specdesk record` takes its lock there.
    ...(access.commands.length > 0 ? [LOCK_FOLDER] : []),
  ].map((path) => `${JSON.stringify(path)}="write"`)
  const rules = [...writes, ...hidden.map((path) => `${JSON.stringify(path)}="deny"`)]
  const profile =
    access.edits && !access.sandbox
      ? '{extends=":workspace"}'
      : `{extends=":read-only",filesystem={${rules.join(',')}}}`
  return [
    ...(access.sandbox ? config('shell_environment_policy.set.TMPDIR', JSON.stringify(scratch)) : []),
    ...config('approval_policy', `"${approval}"`),
    ...config('approvals_reviewer', '"user"'),
    ...config('permissions.specdesk', profile),
    ...config('default_permissions', '"specdesk"'),
  ]
}

const commonFlags = ({ model, effort }: Launch) => [
  // The environment is a login's already, and a profile could take `specdesk` off the PATH.
  ...config('allow_login_shell', 'false'),
  ...option('--model', model),
  ...(effort ? config('model_reasoning_effort', `"${effort}"`) : []),
]

/** Codex picks a conversation's id itself, so its log is the newest that holds this prompt. */
function findLog(launch: Launch, since: number): string | undefined {
  const sessions = join(launch.env.CODEX_HOME ?? join(homeOf(launch), '.codex'), 'sessions')
  const folderOf = (time: number) => join(sessions, ...new Date(time).toLocaleDateString('sv').split('-'))
  const marks = [launch.cwd, launch.prompt].map((text) => JSON.stringify(text))
  return [...new Set([since, Date.now()].map(folderOf))]
    .flatMap(pathsIn)
    .filter((path) => statSync(path).mtimeMs >= since)
    .findLast((path) => marks.every((mark) => textIfPresent(path).includes(mark)))
}

function watch(channels: Channels, launch: Launch): void {
  const since = Date.now()
  let log: string | undefined
  followProgramStatus(channels, (signal) => {
    if (!launch.resuming) log ??= findLog(launch, since)
    const entries = readLog<LogEntry>(signal.state === 'working' ? undefined : log)
    const count = entries.findLast(({ payload }) => payload?.info)?.payload?.info?.total_token_usage
    const failure = entries.findLast(({ payload }) => payload?.error)?.payload?.error?.message
    channels.report({
      signal: signal.state === 'error' ? { ...signal, message: signal.message ?? failure } : signal,
      conversation: entries.find(({ type }) => type === 'session_meta')?.payload?.id,
      usage: count && tokens(count.input_tokens, count.output_tokens),
    })
  })
}

const reader = (transcript: Transcript) => (event: Event) => {
  transcript.conversation ??= event.thread_id
  if (event.item?.type === 'agent_message') transcript.answer = event.item.text ?? ''
  if (event.type === 'turn.failed') transcript.failure = event.error?.message ?? ''
  if (event.type !== 'turn.completed') return
  transcript.complete = true
  transcript.usage = tokens(event.usage?.input_tokens, event.usage?.output_tokens)
}

export const codex: SignallingCli = {
  kind: 'cli',
  id: 'codex',
  name: 'Codex',
  mark: 'openai',
  program: 'codex',
  installCommand: 'npm install --global @openai/codex',
  models: [],
  efforts: ['low', 'medium', 'high', 'xhigh'],
  sandbox: {
    needs: [],
    probe: (program) => [program, 'sandbox', ...config('default_permissions', '":read-only"'), '--', 'true'],
  },
  installedCommands: (name) => [skillIn('.agents/skills', name, '$'), skillIn('.codex/skills', name, '$')],
  interactive: (launch) => ({
    args: [
      ...(launch.resuming ? ['resume', launch.conversation] : []),
      // The shared daemon would outlive the terminal.
      '--no-daemon',
      ...permissions(launch, 'on-request'),
      ...commonFlags(launch),
      ...option('--', launch.prompt),
    ],
  }),
  watch,
  headless: (launch) => ({
    args: [
      'exec',
      '--json',
      '--skip-git-repo-check',
      ...permissions(launch, 'never'),
      ...commonFlags(launch),
      '-',
    ],
    stdin: launch.prompt,
  }),
  reader,
  conclude(transcript, _launch, errorText) {
    // A refused patch is no event, only a line in its log.
    if (errorText.includes('patch rejected')) transcript.refused.push({ isEdit: true, what: 'a file' })
  },
}
