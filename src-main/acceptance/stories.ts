import { join } from 'node:path'
import { oracleOf } from '@core/acceptance/oracle'
import { sealsOf, storyTestsOf, type StoryTests } from '@core/acceptance/state'
import { storedSchema, type Draft, type StoredStory } from '@core/acceptance/stored'
import { storiesIn, storyNamed } from '@core/acceptance/stories'
import { parseReview } from '@core/review/sign-off-file'
import type { SpecFolder } from '@core/specs/spec'
import { digest, reviewPathOf } from '../sign-off/reading'
import { withFileLock } from '../system/file-lock'
import { statesIn, stateStore } from '../workspace/private-state'
import type { Workspace } from '../workspace/workspace'
import { pathInCheckout } from '../worktrees/checkout'

const KIND = 'acceptance'

/** A spec keeps its tests when it moves into a worktree. */
const storeOf = (workspace: Workspace, { path }: SpecFolder) =>
  stateStore(KIND, storedSchema)(workspace, pathInCheckout(path))

/** Each story with its tests and its freeze, as the files are now. It refuses when review.json cannot be read. */
export function storiesOf(workspace: Workspace, folder: SpecFolder): StoryTests[] {
  const path = reviewPathOf(folder)
  const oracle = oracleOf(parseReview(workspace.files.readTextIfPresent(path), path), path)
  const stored = new Map(Object.entries(storeOf(workspace, folder).read().stories))
  return storiesIn(folder).map((story) =>
    storyTestsOf(story, stored.get(story.id) ?? { notes: [] }, oracle.get(story.id) ?? null, digest),
  )
}

export const sealed = (draft: Draft): Draft => ({ ...draft, ...sealsOf(draft, digest) })

/** The one writer of the stored tests. `change` gets the story as it is under the lock. */
export async function changeStory(
  workspace: Workspace,
  folder: SpecFolder,
  id: string,
  change: (story: StoryTests) => StoredStory,
): Promise<void> {
  await withFileLock(join(workspace.root, pathInCheckout(folder.path), KIND), () => {
    const changed = change(storyNamed(storiesOf(workspace, folder), id))
    storeOf(workspace, folder).update((all) => ({
      ...all,
      spec: folder.path,
      stories: { ...all.stories, [id]: changed },
    }))
  })
  workspace.events.emit('tests.changed', folder.path)
}

/** The specs that have stored tests with two readings still open, whatever their stories say now. */
export const specsWithReadings = (workspace: Workspace): string[] =>
  statesIn(workspace, KIND, storedSchema).flatMap(({ spec, stories }) =>
    spec && Object.values(stories).some(({ draft }) => draft?.conflicts.some(({ picked }) => !picked))
      ? spec
      : [],
  )
