import { existsSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Command } from 'commander'
import { withoutBom } from '@core/documents/lines'
import { coverageListOf } from '@core/record/capture'
import type { FoldReport } from '@core/living/reports'
import { STATUS_LABELS } from '@core/record/status'
import { isObject } from '@core/record/stored'
import { messageOf, Refusal } from '@core/refusal'
import { areas, type Areas } from '../operations'
import { isAgent } from '../workspace/agent-guard'
import type { Workspace } from '../workspace/workspace'
import { answer, currentSpec } from './answer'
import { foldInWords } from './fold-words'

type Flags =
  'start' | 'finish' | 'advance' | 'append' | 'materialize' | 'syncTasks' | 'markComplete' | 'merge' | 'reset'
type Texts =
  | 'step'
  | 'substep'
  | 'task'
  | 'did'
  | 'by'
  | 'at'
  | 'intent'
  | 'approach'
  | 'coverageReq'
  | 'title'
  | 'stepSummary'
  | 'size'
  | 'classification'
  | 'batch'
type Lists =
  | 'files'
  | 'area'
  | 'constraint'
  | 'expectation'
  | 'context'
  | 'decision'
  | 'assumption'
  | 'verified'
  | 'verifyRun'
  | 'concern'
  | 'tasks'
  | 'tests'
  | 'livingSpecs'
  | 'livingSpecSkip'
  | 'set'

export type RecordOptions = Partial<Record<Flags, true> & Record<Texts, string> & Record<Lists, string[]>>

type Write = Parameters<Areas['record']['write']>[1]

/** Options that would be dropped in silence without another. */
const NEEDS: [keyof RecordOptions, (keyof RecordOptions)[]][] = [
  ['did', ['task']],
  ['files', ['task']],
  ['title', ['coverageReq']],
  ['tasks', ['coverageReq']],
  ['tests', ['coverageReq']],
  ['substep', ['start', 'finish', 'advance']],
]

const flagOf = (option: string) => `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`

/** An agent may call `specdesk record` unasked, so that must never be its way to run a command. */
export function refuseAgentChecks({ verifyRun }: RecordOptions): void {
  if (!verifyRun || !isAgent()) return
  const wayOut =
    'Use `specdesk run-check "<what>::<command>"`, which needs the same permission as any command.'
  throw new Refusal('not-allowed', `An agent cannot run a command through \`specdesk record\`. ${wayOut}`)
}

/** Turns the options of `specdesk record` into calls of the operations. */
export async function callRecord(named: string | undefined, options: RecordOptions, command: Command) {
  const spec = named ?? process.env.SPECDESK_SPEC ?? (await currentSpec(command))
  // An agent starts in its project's folder and moves about, while its spec's path starts at the workspace.
  if (spec === process.env.SPECDESK_SPEC) command.setOptionValue('C', folderHolding(spec, resolve()))
  if (Object.keys(options).every((option) => option === 'C')) {
    return answer(
      command,
      async (workspace) => (await areas.record()).read(workspace, { spec }),
      (record) => (record ? JSON.stringify(record, null, 2) : 'This spec has no record yet.'),
    )
  }

  const write = writeOf(spec, options)
  const checks = (options.verifyRun ?? []).map((check) => halves(check, '::', '--verify-run'))
  const how = options.merge ? 'merge' : options.reset && 'reset'
  if (!write && !how && !options.markComplete && checks.length === 0)
    throw new Refusal(
      'bad-input',
      'Say what to record, such as --start or --finish. See `specdesk record --help`.',
    )

  async function call(workspace: Workspace) {
    const record = await areas.record()
    const input = { spec }
    const repaired = how && (await record.repair(workspace, { ...input, how }))
    let written = write && (await record.write(workspace, write))
    const ran = []
    let living: FoldReport | undefined
    for (const [what, run] of checks)
      ran.push(await record.verify(workspace, { ...input, what, command: run }))
    if (ran.some(({ exitCode }) => exitCode !== 0)) process.exitCode = 1
    else if (options.markComplete)
      ({ living, ...written } = await (await areas.lifecycle()).complete(workspace, input))
    return { ...repaired, ...written, checks: ran, living }
  }

  return answer(command, call, ({ backup, path, status, checks: ran, living }) =>
    [
      backup && `Repaired. The damaged record is now ${backup}.`,
      ...ran.map(
        ({ what, exitCode, result }) =>
          `${what}: ${exitCode ? `failed with exit code ${exitCode}` : 'passed'}\n${result}`,
      ),
      status && `Recorded. ${path}: ${STATUS_LABELS[status]}.`,
      living && foldInWords(living),
    ]
      .filter(Boolean)
      .join('\n'),
  )
}

function folderHolding(spec: string, folder: string): string | undefined {
  if (existsSync(join(folder, spec))) return folder
  return dirname(folder) === folder ? undefined : folderHolding(spec, dirname(folder))
}

/** The operation checks the values. Undefined when the options ask for no write. */
function writeOf(spec: string, options: RecordOptions): Write | undefined {
  for (const [option, needed] of NEEDS) {
    if (option in options && !needed.some((other) => other in options))
      throw new Refusal(
        'bad-input',
        `${flagOf(option)} goes with ${needed.slice(0, 2).map(flagOf).join(' or ')}.`,
      )
  }
  const { step = process.env.SPECDESK_STEP || undefined, substep, task, did, append, by, at } = options
  const event = options.start ? 'start' : (options.finish ?? options.advance) && 'finish'
  const fold = options.syncTasks ? 'all' : options.materialize && 'events'
  const notes = notesOf(options)
  if (!event && task === undefined && !fold && Object.keys(notes).length === 0) return undefined
  const finished = task === undefined ? undefined : { id: task, did, files: commaList(options.files) }
  // Beside a task, --finish is about that task, and must not end the whole step.
  const stepEvent = finished && event === 'finish' && !substep ? undefined : event
  if (finished && event === 'start')
    throw new Refusal('bad-input', 'A task is recorded once, when it is done. Leave out --start.')
  return { spec, step, substep, event: stepEvent, task: finished, append, fold, notes, by, at } as Write
}

function notesOf(options: RecordOptions): Record<string, unknown> {
  const { coverageReq: req, title, area = [], constraint = [], context = [], batch } = options
  const lines = [
    ...area.map((one) => `area: ${one}`),
    ...constraint.map((one) => `constraint: ${one}`),
    ...context,
  ]
  const given = {
    intent: options.intent,
    approach: options.approach,
    size: options.size,
    classification: options.classification && noteOf(options.classification),
    expectations: options.expectation,
    context: lines.length > 0 ? lines : undefined,
    decisions: options.decision?.map(noteOf),
    assumptions: options.assumption?.map(noteOf),
    verified: options.verified?.map(noteOf),
    concerns: options.concern?.map(noteOf),
    coverage: req && [{ req, title, tasks: commaList(options.tasks), tests: commaList(options.tests) }],
    step_summary: options.stepSummary && noteOf(options.stepSummary),
    livingSpecs: options.livingSpecs,
    livingSpecsSkipped: options.livingSpecSkip
      ?.map((skip) => halves(skip, ':', '--living-spec-skip'))
      .map(([name, reason]) => ({ name, reason })),
    set: options.set && Object.fromEntries(options.set.map(settingOf)),
  }
  const batched = batch === undefined ? {} : noteOf(batch === '-' ? readFileSync(0, 'utf8') : batch)
  if (!isObject(batched)) throw new Refusal('bad-input', '--batch takes a JSON object.')
  const notes = { ...batched }
  if (notes.coverage) notes.coverage = coverageListOf(notes.coverage)
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined) notes[key] = Array.isArray(value) ? [notes[key] ?? [], value].flat() : value
  }
  return notes
}

/** Text that opens like a JSON object must be one, or a typing slip would be kept as prose. */
function noteOf(text: string): unknown {
  if (!/^\s*\{\s*["}]/.test(text)) return text
  try {
    return JSON.parse(withoutBom(text))
  } catch (error) {
    throw new Refusal('bad-input', `This is not valid JSON (${messageOf(error)}): ${text.slice(0, 200)}`)
  }
}

const commaList = (lists?: string[]) =>
  lists?.flatMap((list) => list.split(',').map((item) => item.trim())).filter(Boolean)

function halves(text: string, separator: string, flag: string): [string, string] {
  const at = text.indexOf(separator)
  if (at < 1) throw new Refusal('bad-input', `${flag} takes two parts with "${separator}" between them.`)
  return [text.slice(0, at), text.slice(at + separator.length)]
}

function settingOf(pair: string): [string, unknown] {
  const [key, value] = halves(pair, '=', '--set')
  return [
    key,
    /^(?:true|false|null|0|-?[1-9]\d{0,14})$/.test(value)
      ? JSON.parse(value)
      : value === 'none'
        ? null
        : value,
  ]
}
