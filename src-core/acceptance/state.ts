import { isRed } from '../red-check/outcome'
import type { Digest } from '../review/sign-off'
import { manifestDigest, wordingDigest } from './digests'
import type { OracleEntry } from './oracle'
import type { AcceptanceTest, Draft, StoredStory } from './stored'
import type { Story } from './stories'

export type StoryState =
  'none' | 'written' | 'not_red' | 'failed' | 'ambiguous' | 'frozen' | 'lapsed' | 'frozen_elsewhere'

/** A story with its tests. It holds the held-out ones, so it is never handed to an interface as it is. */
export interface StoryTests extends Story {
  state: StoryState
  /** `requirement_sha256`, as the story is worded now. */
  wording: string
  stored: StoredStory
  /** The stored draft, unless it was written for other words. */
  draft: Draft | null
  oracle: OracleEntry | null
  /** What a freeze takes. While it is `frozen_elsewhere`, these are this machine's own and not the frozen ones. */
  red: AcceptanceTest[]
  /** `manifest_sha256`, or null with no red test. */
  manifest: string | null
  heldOut: AcceptanceTest[]
  /** `held_out_sha256`, or null with no held-out test. */
  heldOutManifest: string | null
  /** The stored tests miss their digests: something other than Specdesk changed them. */
  tampered: boolean
  /** The task at which a run writes its tests. */
  task: string | null
  /** The requirements that its red tests check. */
  requirements: string[]
}

const redOf = (tests: AcceptanceTest[]) => tests.filter(({ outcome }) => isRed(outcome))

/** The digests that a draft is stored with. */
export const sealsOf = (
  { tests, heldOut }: Pick<Draft, 'tests' | 'heldOut'>,
  digest: Digest,
): Pick<Draft, 'manifest' | 'heldOutManifest'> => ({
  manifest: manifestDigest(redOf(tests), digest),
  heldOutManifest: heldOut.length > 0 ? manifestDigest(heldOut, digest) : null,
})

function stateOf(wording: string, { draft, failure }: StoredStory, oracle: OracleEntry | null): StoryState {
  if (oracle?.requirement_sha256 === wording) {
    const isFrozenOne =
      draft?.wording === wording &&
      draft.manifest === oracle.manifest_sha256 &&
      draft.heldOutManifest === (oracle.held_out_sha256 ?? null)
    return isFrozenOne ? 'frozen' : 'frozen_elsewhere'
  }
  if (draft?.wording !== wording) return oracle || draft ? 'lapsed' : failure ? 'failed' : 'none'
  if (draft.conflicts.some(({ picked }) => !picked)) return 'ambiguous'
  return redOf(draft.tests).length > 0 ? 'written' : 'not_red'
}

/** The state is never stored, so a story that gets its words back gets its tests and its freeze back. */
export function storyTestsOf(
  story: Story,
  stored: StoredStory,
  oracle: OracleEntry | null,
  digest: Digest,
): StoryTests {
  const wording = wordingDigest(story, digest)
  const draft = stored.draft?.wording === wording ? stored.draft : null
  const red = redOf(draft?.tests ?? [])
  const { manifest, heldOutManifest } = sealsOf(draft ?? { tests: [], heldOut: [] }, digest)
  return {
    ...story,
    state: stateOf(wording, stored, oracle),
    wording,
    stored,
    draft,
    oracle,
    red,
    manifest: red.length > 0 ? manifest : null,
    heldOut: draft?.heldOut ?? [],
    heldOutManifest,
    tampered: draft !== null && (draft.manifest !== manifest || draft.heldOutManifest !== heldOutManifest),
    task: stored.task ?? null,
    requirements: [...new Set(red.flatMap(({ requirements }) => requirements))],
  }
}
