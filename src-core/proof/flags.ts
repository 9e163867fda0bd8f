import type { Task } from '../documents/document'
import { addTo, groupBy, memoized } from '../groups'
import type { RunRecord } from '../record/record'
import { fileFinder, taskFiles } from './changes'

/** A claim that the files do not bear out. */
export interface Flag {
  code: 'PROOF-FILE-MISSING' | 'PROOF-FILE-UNTOUCHED' | 'PROOF-TEST-MISSING'
  /** The task's line in its list. A cited test has none. */
  line: number | null
  message: string
  /** Other files of the task did change, so this one may only have got another name. */
  isDoubtful: boolean
}

export interface CodeFacts {
  /** The files that a name may mean. Null where that cannot be told. */
  find: (named: string) => string[] | null
  /** Every path that differs from the start of the work. Null where that is not known. */
  changed: string[] | null
  /** Whether a change to this file would have shown. */
  isWatched: (path: string) => boolean
  read: (path: string) => string
}

const ONLY_LOOKS =
  /^\W*(?:T\d+\w?|[\d.]+)?\W*(?:\[[^\]]*\]\W*)*(?:verify|confirm|check|review|ensure|validate|run|re-?run|read|audit|inspect|locate|identify|test|manually|walk|record|note)\b|\[YOU\]|\bno (?:code )?changes?\b|\b(?:skipped|not needed|n\/a)\b/i
const TAKES_AWAY = /\b(?:delet|remov|renam|mov|drop|retir|replac|merg)(?:e|es|ed|ing|s|ped)?\b/i
/** Outside the project, a pattern, an address, or a pair such as `a.ts/b.ts`. */
const NO_PLAIN_FILE = /^[~$@/]|\.\.|[*{}<>]|\w\.[a-z]{2,4}\//i

let listFormat: Intl.ListFormat | undefined
const listed = (files: string[]) => (listFormat ??= new Intl.ListFormat('en-GB')).format(files)

export function taskFlags(tasks: Task[], record: RunRecord | null, facts: CodeFacts): Flag[] {
  const findChanged = fileFinder(facts.changed ?? [])
  const wasChanged = (named: string) => findChanged(named).length > 0
  const filesOf = taskFiles(record?.taskSummaries ?? [])
  return tasks.flatMap((task): Flag | [] => {
    const files = filesOf(task).filter((file) => !NO_PLAIN_FILE.test(file))
    if (!task.done || files.length === 0 || ONLY_LOOKS.test(task.text)) return []
    const { line } = task
    const subject = `${task.id ?? `The task on line ${line}`} is ticked, but`
    const absent = files.filter((file) => facts.find(file)?.length === 0 && !wasChanged(file))
    if (absent.length > 0 && !TAKES_AWAY.test(task.text)) {
      const message = `${subject} ${listed(absent)} ${absent.length === 1 ? 'does' : 'do'} not exist.`
      const isDoubtful = facts.changed ? files.some(wasChanged) : absent.length < files.length
      return { code: 'PROOF-FILE-MISSING', line, message, isDoubtful }
    }
    // One changed file is enough, since a task also names files to copy from or to call.
    const isUntouched = (file: string) => !wasChanged(file) && facts.find(file)?.every(facts.isWatched)
    if (!facts.changed || absent.length === files.length || !files.every(isUntouched)) return []
    const present = files.filter((file) => !absent.includes(file))
    const message = `${subject} ${listed(present)} ${present.length === 1 ? 'has' : 'have'} not changed.`
    return { code: 'PROOF-FILE-UNTOUCHED', line, message, isDoubtful: false }
  })
}

const wordsOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')

/** A test may be cited before it is written, so it counts once the requirement's tasks are ticked. */
export function testFlags(tasks: Task[], record: RunRecord | null, facts: CodeFacts): Flag[] {
  const isOver = ({ done, optional }: Task) => done || optional
  const areAllOver = tasks.every(isOver)
  const byId = groupBy(tasks, ({ id }) => id)
  const citing = new Map<string, Task[]>()
  for (const task of tasks) for (const cited of task.cites) addTo(citing, cited, task)
  const wordsIn = memoized((file: string) => wordsOf(facts.read(file)))

  return (record?.coverage ?? []).flatMap((coverage) => {
    const own = [...coverage.tasks.flatMap((id) => byId.get(id) ?? []), ...(citing.get(coverage.id) ?? [])]
    if (!(own.length > 0 ? own.every(isOver) : areAllOver)) return []
    return coverage.tests.flatMap((cited): Flag | [] => {
      const [path = '', ...names] = cited.split('::').map((part) => part.trim())
      const found = /^\S+\.[a-z]{1,6}$/.test(path) && !NO_PLAIN_FILE.test(path) ? facts.find(path) : null
      // The last of "suite > case", without a parameter such as "[3]".
      const name = names
        .at(-1)
        ?.split(' > ')
        .at(-1)
        ?.replace(/\[.*\]$/, '')
      const holdsIt = (file: string) => !name || wordsIn(file).includes(wordsOf(name))
      if (!found || found.some(holdsIt)) return []
      const fault = found.length === 0 ? 'does not exist' : `has no test "${name}"`
      const message = `${coverage.id} cites ${path}, which ${fault}.`
      return { code: 'PROOF-TEST-MISSING', line: null, message, isDoubtful: found.length > 0 }
    })
  })
}
