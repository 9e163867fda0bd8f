import * as z from 'zod'
import { linesOf } from '@core/documents/lines'
import { ghTo } from '../agents/gh'
import type { Workspace } from '../workspace/workspace'

const issueSchema = z.object({ title: z.string(), body: z.string().nullish(), url: z.string() })

/** A GitHub issue as a description. */
export async function describeIssue(workspace: Workspace, issue: string): Promise<string> {
  const gh = await ghTo(workspace, `read issue ${issue}`)
  const { title, body, url } = issueSchema.parse(
    JSON.parse(await gh(['issue', 'view', issue, '--json', 'title,body,url'])),
  )
  const text = linesOf(body ?? '')
    .join('\n')
    .trim()
  return [title, text, `From ${url}`].filter(Boolean).join('\n\n')
}
