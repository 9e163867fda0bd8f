import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { messageOf, Refusal } from '@core/refusal'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { findProgram, terminalEnvironment } from './environment'

const LIMIT_MS = 60_000

/** The user's own GitHub CLI, for work that is named in words that follow "to". It runs git, so it takes trust. */
export async function ghTo(workspace: Workspace, work: string) {
  requireTrust(workspace)
  const program = await findProgram('gh')
  if (!program)
    throw new Refusal(
      'missing-program',
      `It takes the GitHub CLI to ${work}. Install \`gh\`, then run \`gh auth login\`.`,
    )
  const env = { ...(await terminalEnvironment()), GH_PROMPT_DISABLED: '1', NO_COLOR: '1' }
  return async (args: string[], cwd = workspace.root): Promise<string> => {
    try {
      return (await promisify(execFile)(program, args, { cwd, env, timeout: LIMIT_MS })).stdout
    } catch (error) {
      const { stderr, killed } = error as { stderr?: string; killed?: boolean }
      const cause = killed
        ? `it gave no answer in ${LIMIT_MS / 1000} seconds.`
        : stderr?.trim() || messageOf(error)
      throw new Refusal('failed', `gh could not ${work}: ${cause}`)
    }
  }
}
