import { countRequest } from '@core/runs/counts'
import type { Run } from '@core/runs/run'
import { log } from '../system/log'
import { readSettings } from './settings'
import type { Workspace } from './workspace'

const SEND_LIMIT_MS = 3000

/** Sends one count to the collector that the user named. With none, which is the default, nothing leaves. */
export async function sendCount(
  name: string,
  attributes: () => Promise<Record<string, string>> | Record<string, string>,
): Promise<void> {
  const { telemetryEndpoint } = readSettings().settings
  if (!telemetryEndpoint) return
  try {
    await fetch(telemetryEndpoint.replace(/(?:\/v1\/metrics)?\/?$/, '/v1/metrics'), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(countRequest(name, await attributes(), Date.now())),
      redirect: 'error',
      signal: AbortSignal.timeout(SEND_LIMIT_MS),
    })
  } catch (error) {
    log(error)
  }
}

/** Counts each of a workspace's runs once, when it ends. */
export function countUsage(workspace: Workspace): void {
  const counted = new Set<string>()
  async function attributesOf({ spec, providerId, step, state }: Run) {
    const { specNamed } = await import('./specs')
    const { describeSpec } = await import('@core/specs/describe')
    const described = spec === null ? null : describeSpec(specNamed(workspace, spec))
    return {
      provider: providerId,
      workflow: described?.record?.workflow ?? described?.format ?? '',
      step,
      outcome: state,
    }
  }
  workspace.events.on('run.changed', (run) => {
    if (!run.endedAt || counted.has(run.id)) return
    counted.add(run.id)
    void sendCount('runs', () => attributesOf(run))
  })
}
