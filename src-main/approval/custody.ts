import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as z from 'zod'
import type { StoryTests } from '@core/acceptance/state'
import { custodySchema, dutyOf, type Breach, type Custody, type Duty } from '@core/approval/duty'
import { joinPath } from '@core/paths'
import { REVIEW_FILE } from '@core/review/file-names'
import type { SpecFolder } from '@core/specs/spec'
import { storiesOf } from '../acceptance/stories'
import { committedText } from '../sign-off/gate'
import { sha256 } from '../system/digest'
import { userPath } from '../system/locations'
import { stateStore } from '../workspace/private-state'
import type { Workspace } from '../workspace/workspace'
import { pathInCheckout } from '../worktrees/checkout'

const custodies = stateStore(
  'custody',
  z.looseObject({ stories: z.record(z.string(), custodySchema).default({}) }),
)

const storeOf = (workspace: Workspace, { path }: SpecFolder) => custodies(workspace, pathInCheckout(path))

export const custodyOf = (workspace: Workspace, folder: SpecFolder): Map<string, Custody> =>
  new Map(Object.entries(storeOf(workspace, folder).read().stories))

/** Changes stories, by their ids, in one write. */
export function keep(workspace: Workspace, folder: SpecFolder, changes: Record<string, Custody>): void {
  if (Object.keys(changes).length === 0) return
  storeOf(workspace, folder).update((all) => {
    const changed = Object.entries(changes).map(
      ([id, change]) => [id, { ...all.stories[id], ...change }] as const,
    )
    return { ...all, stories: { ...all.stories, ...Object.fromEntries(changed) } }
  })
  workspace.events.emit('tests.changed', folder.path)
}

export interface Charge extends StoryTests {
  custody: Custody
  duty: Duty
}

/** Each story, with what a run owes it. */
export function chargesOf(workspace: Workspace, folder: SpecFolder): Charge[] {
  const kept = custodyOf(workspace, folder)
  return storiesOf(workspace, folder).map((story) => {
    const custody = kept.get(story.id) ?? {}
    return { ...story, custody, duty: dutyOf(story, custody) }
  })
}

/** Most specs have no tests in custody, which shows without a parse of their documents. */
export const mayHoldTests = (workspace: Workspace, folder: SpecFolder): boolean =>
  custodyOf(workspace, folder).size > 0 ||
  (folder.files.some(({ file }) => file === REVIEW_FILE) && folder.read(REVIEW_FILE).includes('"oracle"'))

export const isPlaced = ({ custody, manifest }: Charge): boolean => custody.placed?.manifest === manifest

/** Its tests bind the code: they are frozen, or a run has put them in place. */
export const isHeld = (story: Charge): boolean =>
  story.duty === 'frozen' || (story.duty === 'unfrozen' && isPlaced(story))

/** Git may check a file out with other line endings, which alters no test. */
const printOf = (text: string) => sha256(text.replaceAll('\r\n', '\n'))

/** Null for a file that is missing. */
function printIn({ files }: Workspace, path: string): string | null {
  const stats = files.stat(path)
  if (!stats) return null
  try {
    return printOf(files.readText(path))
  } catch {
    return 'no text'
  }
}

export function breachesOf(workspace: Workspace, { project }: SpecFolder, stories: Charge[]): Breach[] {
  return stories.flatMap((story): Breach[] => {
    const { id, duty } = story
    if (duty === 'damaged') {
      const message = `The frozen tests of ${id} were changed or deleted in Specdesk's data folder.`
      return [{ story: id, path: null, message }]
    }
    if (duty !== 'frozen' && duty !== 'unfrozen') return []
    return story.red.flatMap((test) => {
      const path = joinPath(project, test.path)
      const print = printIn(workspace, path)
      if (print === printOf(test.content) || (print === null && !isPlaced(story))) return []
      // The one that it supersedes is taken out by the next run.
      if (!isPlaced(story) && print === story.custody.placed?.prints[test.path]) return []
      const message = `The ${duty === 'frozen' ? 'frozen' : 'acceptance'} test ${path} was ${print === null ? 'deleted' : 'altered'}.`
      return { story: id, path, message }
    })
  })
}

/** Writes a story's tests into the checkout. The caller has seen to it that nothing there is lost. */
export async function place(workspace: Workspace, folder: SpecFolder, story: Charge): Promise<void> {
  for (const { path, content } of story.red) {
    const target = joinPath(folder.project, path)
    if (printIn(workspace, target) !== printOf(content)) await workspace.files.write(target, content)
  }
  const prints = Object.fromEntries(story.red.map(({ path, content }) => [path, printOf(content)]))
  keep(workspace, folder, { [story.id]: { placed: { manifest: story.manifest ?? '', prints } } })
}

/** Copies files into the data folder, and gives where. */
export function setAside({ files }: Workspace, paths: string[]): string {
  const folder = userPath('state', 'displaced-tests', new Date().toISOString().replace(/[:.]/g, '-'))
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), files.readBytes(path))
  }
  return folder
}

/** Takes out the tests that were placed for a story. One that was edited or committed is the project's own by now. */
export async function withdraw(workspace: Workspace, folder: SpecFolder, id: string): Promise<string | null> {
  const paths: string[] = []
  for (const [name, print] of Object.entries(custodyOf(workspace, folder).get(id)?.placed?.prints ?? {})) {
    const path = joinPath(folder.project, name)
    if (printIn(workspace, path) === print && (await committedText(workspace, path)) === null)
      paths.push(path)
  }
  const copies = setAside(workspace, paths)
  for (const path of paths) workspace.files.remove(path)
  keep(workspace, folder, { [id]: { placed: undefined } })
  if (paths.length === 0) return null
  return `The earlier tests of ${id} no longer hold, so ${paths.join(', ')} went to ${copies}.`
}
