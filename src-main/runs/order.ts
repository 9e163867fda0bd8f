import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { isWithin, relativeTo } from '@core/paths'
import { printable } from '@core/printable'
import { accessOf } from '@core/runs/access'
import { terminalEnvironment } from '../agents/environment'
import type { Order } from '../agents/launch'
import { trustEnvironment } from '../trust/ledger'
import { userPath } from '../system/locations'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import type { Agent } from './agent'
import { grantEnvironment } from './granted'
import { checksOf } from './project-checks'
import type { Turn } from './turn'

/** What a turn's agent is started with: its prompt, its folder, its environment and what it may do. */
export async function orderFor(
  workspace: Workspace,
  turn: Turn,
  agent: Agent,
  headless: boolean,
): Promise<Order> {
  const { spec, grants = [], prompt } = turn
  const project = spec?.project ?? ''
  const { SPECDESK_SPEC, SPECIFY_FEATURE_DIRECTORY, ...env } = await terminalEnvironment()
  const access = accessOf({
    permissionMode: readSettings(workspace).settings.permissionMode,
    grants,
    autopilot: turn.autopilot,
    writable: (turn.writable ?? (spec ? [spec.path] : []))
      .filter((path) => isWithin(project, path))
      .map((path) => relativeTo(project, path)),
    checks: grants.includes('checks') ? checksOf(workspace, project, turn.checks) : [],
  })
  return {
    // It quotes comments and descriptions, and ends up on a terminal's screen or in a paste.
    prompt: turn.resume
      ? ''
      : printable(typeof prompt === 'string' ? prompt : prompt({ provider: agent.provider, headless })),
    access,
    // The held-out tests are there.
    hidden: turn.autopilot ? [userPath('state', 'acceptance')].filter(existsSync) : [],
    model: agent.model,
    effort: agent.effort,
    conversation: turn.resume ?? randomUUID(),
    resuming: turn.resume !== undefined,
    cwd: turn.cwd ?? workspace.files.resolve(project),
    env: {
      ...env,
      // Any other provider keeps its own permissions.
      ...(agent.provider.kind === 'cli' && grantEnvironment(access)),
      ...trustEnvironment(workspace),
      SPECDESK_STEP: turn.step,
      SPECDESK_WORKER: turn.worker ? '1' : '',
      ...(spec && { SPECDESK_SPEC: spec.path, SPECIFY_FEATURE_DIRECTORY: relativeTo(project, spec.path) }),
    },
  }
}
