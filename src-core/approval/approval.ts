import type { OracleEntry } from '../acceptance/oracle'
import type { StoryTests } from '../acceptance/state'
import { objectOf, textOf } from '../record/stored'
import type { Digest, Signer } from '../review/sign-off'
import type { Review } from '../review/sign-off-file'

export const APPROVAL_MODES = ['ask', 'autopilot'] as const

export type ApprovalMode = (typeof APPROVAL_MODES)[number]

type Oracle = Record<string, OracleEntry>

/** `approval.sha256` in review.json. */
export function approvalDigest({ requirements }: Review, oracle: Oracle, digest: Digest): string {
  const approved = Object.entries(requirements).flatMap(([id, { verdict, sha256 }]) =>
    verdict === 'approved' ? `${id}=${sha256}` : [],
  )
  const frozen = Object.entries(oracle).map(([id, entry]) => `${id}=${entry.manifest_sha256}`)
  return digest(`${approved.sort().join('\n')}\n${frozen.sort().join('\n')}`)
}

/** Red tests are frozen. Any other freeze stays as it is: it is a teammate's, or its words may come back. */
export function oracleAfter(stories: StoryTests[], signer: Signer): Oracle {
  return oracleFrom(stories, ({ state, manifest, wording, heldOutManifest, oracle }) =>
    state === 'frozen' || manifest === null
      ? oracle
      : {
          requirement_sha256: wording,
          manifest_sha256: manifest,
          ...(heldOutManifest && { held_out_sha256: heldOutManifest }),
          ...signer,
        },
  )
}

export const oracleWithout = (stories: StoryTests[], lifted: string): Oracle =>
  oracleFrom(stories, ({ id, oracle }) => (id === lifted ? null : oracle))

/** Sorted, and with no story that the spec has lost. */
const oracleFrom = (stories: StoryTests[], entryOf: (story: StoryTests) => OracleEntry | null): Oracle =>
  Object.fromEntries(
    stories
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .flatMap((story) => [entryOf(story)].flatMap((entry) => (entry ? [[story.id, entry] as const] : []))),
  )

/** One git trailer for each freeze that stands. */
export function trailersOf(stories: Pick<StoryTests, 'oracle' | 'wording'>[], review: Review): string[] {
  const approval = textOf(objectOf(review.approval).sha256)
  return stories.flatMap(({ oracle, wording }) =>
    approval && oracle?.requirement_sha256 === wording
      ? // A name comes from a file that anyone can write, and must not start a trailer of its own.
        `Acceptance: review manifest=${oracle.manifest_sha256} approval=${approval} wording=${wording} by=${oracle.by ?? ''}`.replace(
          /[\s\p{Cc}]+/gu,
          ' ',
        )
      : [],
  )
}

export const withTrailers = (subject: string, trailers: string[]): string =>
  [subject, trailers.join('\n')].filter(Boolean).join('\n\n')
