import { joinPath } from '@core/paths'
import { messageOf } from '@core/refusal'
import { signOffsOf, type Digest, type SpecReview } from '@core/review/sign-off'
import { parseReview, type Review } from '@core/review/sign-off-file'
import { REVIEW_FILE } from '@core/review/file-names'
import { openQuestionsOf, signablesOf } from '@core/review/sign-off-subjects'
import type { SpecFolder, SpecLocation } from '@core/specs/spec'
import { sha256 } from '../system/digest'

export const digest: Digest = (text) => `sha256:${sha256(text)}`

export const reviewPathOf = ({ path }: Pick<SpecLocation, 'path'>): string => joinPath(path, REVIEW_FILE)

const storedText = (folder: SpecFolder) =>
  folder.files.some(({ file }) => file === REVIEW_FILE) ? folder.read(REVIEW_FILE) : null

/** Where each requirement stands, by the folder's own review.json or by another version of it. */
export function reviewOf(folder: SpecFolder, readReview = () => storedText(folder)): SpecReview {
  const signables = signablesOf(folder)
  const questions = openQuestionsOf(folder, signables)
  let review: Review = { requirements: {} }
  let problem: string | null = null
  try {
    review = parseReview(readReview(), reviewPathOf(folder))
  } catch (error) {
    problem = messageOf(error)
  }
  return { requirements: signOffsOf(signables, questions, review, digest), questions, problem }
}

export interface ChangeRequest {
  id: string
  file: string
  line: number
  endLine: number
  /** The requirement's source lines. */
  wording: string
  comment: string
}

/** The requests that still stand. Rewording a requirement lapses its request, so none needs marking as sent. */
export const changeRequestsOf = (folder: SpecFolder): ChangeRequest[] =>
  reviewOf(folder).requirements.flatMap(({ id, file, line, endLine, wording, state, decision }) =>
    state === 'changes_requested'
      ? { id, file, line, endLine, wording, comment: decision?.comment ?? '' }
      : [],
  )
