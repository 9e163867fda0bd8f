import type { Task } from '../documents/document'
import { memoized } from '../groups'
import { isWithin, relativeTo } from '../paths'
import { isTestPath, whyUncollected, type ReadFile } from './test-runners'

export interface PlanWarning {
  code: string
  /** Of the first task that it is about. */
  line: number
  message: string
  /** The story whose tests could be written at this task instead. */
  early?: { story: string; task: string }
}

export type Owner = 'you' | 'planning' | 'code'

const nameOfTask = ({ id, line }: Task) => id ?? `The task on line ${line}`

/** A task's words after its id and its `[P]` and `[US1]` marks. */
const wordsOfTask = ({ id, text }: Task) =>
  text.slice(id ? text.indexOf(id) + id.length : 0).replace(/^(?:[\s*.:—–-]|\[[^\]]*\])+/, '')

const NOT_PLANNING = /^(?:spec\.md|tasks\.md|review\.json|checklists\/)/i

/** Who does a task. `spec` is the spec's folder, from the project's. */
export function ownerOf({ text, files }: Task, spec: string): Owner {
  if (/\[YOU\]/i.test(text)) return 'you'
  const isDesignDocument = (file: string) =>
    isWithin(spec, file) && !NOT_PLANNING.test(relativeTo(spec, file))
  return files.length > 0 && files.every(isDesignDocument) ? 'planning' : 'code'
}

function uncollectedTests(tasks: Task[], read: ReadFile): PlanWarning[] {
  const planned = tasks.flatMap(({ files }) => files)
  const whyOf = memoized((file: string) => whyUncollected(file, read, planned))
  return tasks.flatMap((task) =>
    task.files.flatMap((file) => {
      const why = whyOf(file)
      if (!why) return []
      return {
        code: 'PLAN-TESTS-UNCOLLECTED',
        line: task.line,
        message: `${nameOfTask(task)} names ${file}, which would never run. ${why}`,
      }
    }),
  )
}

const EARLY_PHASE = /setup|foundational/i
const NO_BEHAVIOUR =
  /^(?:verify|confirm|check|review|ensure|validate|run|document|read|audit|inspect|locate|identify)\b/i
const KEYWORDS = new Set(
  'async await catch class const for function import let new return super switch while'.split(' '),
)

/** The functions that a text names in backticks. A bare name is mostly a type or a field, which set-up rightly makes. */
function functionsIn(text: string): string[] {
  const spans = text.match(/`[^`/]+`/g) ?? []
  return spans
    .flatMap((span) => span.match(/[A-Za-z_]\w{2,}(?=\()/g) ?? [])
    .filter((name) => !KEYWORDS.has(name))
}

function earlyBehaviour(tasks: Task[], stories: { id: string; text: string }[]): PlanWarning[] {
  const storyTests = tasks.flatMap(({ story, text }) =>
    story && /\btests?\b/i.test(text) ? { id: story, text } : [],
  )
  const storyOf = new Map(
    [...storyTests, ...stories].flatMap(({ id, text }) =>
      (text.match(/`[^`/]+`/g) ?? []).flatMap((span) =>
        (span.match(/\w+/g) ?? []).map((name) => [name, id] as const),
      ),
    ),
  )
  return tasks.flatMap((task) => {
    if (task.story || !EARLY_PHASE.test(task.phase ?? '') || NO_BEHAVIOUR.test(wordsOfTask(task))) return []
    const name = functionsIn(task.text).find((one) => storyOf.has(one))
    const story = name && storyOf.get(name)
    if (!story || (task.files.length > 0 && task.files.every(isTestPath))) return []
    const message = `${nameOfTask(task)} builds ${name} before ${story}, whose tests may then pass too soon. Leave a stub here, and move the behaviour into the story.`
    const early = task.id ? { story, task: task.id } : undefined
    return { code: 'PLAN-BEHAVIOUR-EARLY', line: task.line, message, early }
  })
}

const isTestOnly = (task: Task) =>
  /^(?:add|write|create)\b/i.test(wordsOfTask(task)) &&
  /test/i.test(task.text) &&
  task.files.length > 0 &&
  task.files.every(isTestPath)

/** Tests that are written before their code are a method, not a fault, so only those that trail it count. */
function testOnlyTasks(tasks: Task[]): PlanWarning[] {
  const built = new Set<string>()
  const trailing = tasks.filter((task) => {
    if (!task.story) return false
    if (isTestOnly(task)) return built.has(task.story)
    if (task.files.some((file) => !isTestPath(file)) && !/\btests?\b/i.test(task.text)) built.add(task.story)
    return false
  })
  const [first] = trailing
  if (!first) return []
  const message = `${trailing.map(nameOfTask).join(', ')}: only tests, written after the code, so they are never seen to fail. Put each in the task that it tests.`
  return [{ code: 'PLAN-TEST-ONLY-TASKS', line: first.line, message }]
}

/** Warnings on a task list, from its text and the project's test configuration alone. */
export const checkPlan = (
  tasks: Task[],
  stories: { id: string; text: string }[],
  read: ReadFile,
): PlanWarning[] =>
  [...uncollectedTests(tasks, read), ...earlyBehaviour(tasks, stories), ...testOnlyTasks(tasks)].sort(
    (a, b) => a.line - b.line,
  )
