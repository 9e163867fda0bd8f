import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { messageOf, Refusal } from '@core/refusal'
import { hasCode } from '../system/errors'
import { unknownToGit } from '../trust/git-commands'
import { requireKnown } from '../trust/ledger'
import type { Workspace } from './workspace'

/** A repository's own configuration could otherwise name programs for git to run. */
const SAFE_FLAGS = [
  '-c',
  'core.fsmonitor=false',
  '-c',
  'safe.bareRepository=explicit',
  '-c',
  'core.quotePath=false',
]
const OUTPUT_LIMIT = 256 * 1024 * 1024

/** Runs git in a trusted workspace and gives what it printed. A failure is a refusal in git's own words. */
export async function git(workspace: Workspace, args: string[], cwd = workspace.root): Promise<string> {
  requireKnown(workspace, () => unknownToGit(workspace, cwd))
  // Without optional locks, a command that only reads does not rewrite the index.
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' }
  try {
    return (await promisify(execFile)('git', [...SAFE_FLAGS, ...args], { cwd, env, maxBuffer: OUTPUT_LIMIT }))
      .stdout
  } catch (error) {
    if (hasCode(error, 'ENOENT'))
      throw new Refusal('missing-program', 'git is not installed, or is not on your PATH.')
    throw new Refusal('failed', (error as { stderr?: string }).stderr?.trim() || messageOf(error))
  }
}
