import type { TestFile } from '../red-check/outcome'
import type { Digest } from '../review/sign-off'
import type { Story } from './stories'

/** `requirement_sha256` in review.json. */
export const wordingDigest = ({ title, text }: Pick<Story, 'title' | 'text'>, digest: Digest): string =>
  digest(`${title}\n${text}`)

/** `manifest_sha256` of the red tests, and `held_out_sha256` of the held-out ones. */
export const manifestDigest = (tests: TestFile[], digest: Digest): string =>
  digest(
    tests
      .map(({ path, content, argv }) => `${path}=${digest(content)} argv=${JSON.stringify(argv)}`)
      .sort()
      .join('\n'),
  )
