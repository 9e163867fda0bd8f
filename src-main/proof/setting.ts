import { Refusal } from '@core/refusal'
import type { Settings } from '@core/settings/schema'
import { readSettings, slipIn } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'

/** The `checks` setting. A slip in it is refused, because it must not pass for a project with no checks. */
export function checksSetting(workspace: Workspace): Settings['checks'] {
  const { settings, problems } = readSettings(workspace)
  const slip = slipIn(problems, 'checks')
  if (slip) throw new Refusal('unreadable', slip)
  return settings.checks
}
