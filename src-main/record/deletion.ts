import { isWithin } from '@core/paths'
import { Refusal } from '@core/refusal'
import { isLive } from '@core/runs/run'
import { runsOf } from '../runs/runs'
import { surveyOf } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'

/** The absolute folder of the spec at exactly this path, if it holds that spec alone and no agent works on it. */
export async function folderToDelete(workspace: Workspace, path: string): Promise<string> {
  const [spec, other] = (await surveyOf(workspace)).specs.filter((one) => isWithin(path, one.path))
  if (spec?.path !== path || other || spec.path === spec.project)
    throw new Refusal('not-allowed', `${path} is not the folder of one spec, so it is not deleted.`)
  const runs = runsOf(workspace).list()
  if (runs.some((run) => run.spec === path && isLive(run)))
    throw new Refusal('busy', `An agent is working on ${path}. Stop it in its terminal first.`)
  return workspace.files.resolve(path)
}
