import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import * as z from 'zod'
import { linesOf } from '@core/documents/lines'
import { messageOf, Refusal } from '@core/refusal'
import { findProgram, terminalEnvironment } from '../agents/environment'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'

const LIMIT_MS = 30_000

const issueSchema = z.object({ title: z.string(), body: z.string().nullish(), url: z.string() })

/** A GitHub issue as a description, read by the user's own `gh`. That runs git, so it takes trust. */
export async function describeIssue(workspace: Workspace, issue: string): Promise<string> {
  requireTrust(workspace)
  const gh = await findProgram('gh')
  if (!gh) {
    throw new Refusal(
      'missing-program',
      'Reading an issue takes the GitHub CLI. Install `gh`, then run `gh auth login`.',
    )
  }
  const env = { ...(await terminalEnvironment()), GH_PROMPT_DISABLED: '1', NO_COLOR: '1' }
  const args = ['issue', 'view', issue, '--json', 'title,body,url']
  try {
    const { stdout } = await promisify(execFile)(gh, args, { cwd: workspace.root, env, timeout: LIMIT_MS })
    const { title, body, url } = issueSchema.parse(JSON.parse(stdout))
    return [
      title,
      linesOf(body ?? '')
        .join('\n')
        .trim(),
      `From ${url}`,
    ]
      .filter(Boolean)
      .join('\n\n')
  } catch (error) {
    const { stderr, killed } = error as { stderr?: string; killed?: boolean }
    const cause = killed
      ? `it gave no answer in ${LIMIT_MS / 1000} seconds.`
      : stderr?.trim() || messageOf(error)
    throw new Refusal('failed', `gh could not read issue ${issue}: ${cause}`)
  }
}
