import * as z from 'zod'
import { APPROVAL_MODES } from '@core/approval/approval'
import { isClosed } from '@core/record/status'
import { outcomeOf, Refusal } from '@core/refusal'
import { GRANTS } from '@core/runs/access'
import type { Choice } from '@core/runs/choice'
import { choiceShape } from '@core/runs/choice-shape'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { breachesOf, chargesOf, isHeld, place, setAside, type Charge } from '../approval/custody'
import { readableCharges } from '../approval/findings'
import { BUSY, pipelinesOf } from '../pipelines/pipelines'
import { chooseAgent, needsWindow } from '../runs/agent'
import { autopilotProblem, requireSandbox } from '../runs/autopilot'
import { signerIn } from '../sign-off/writing'
import { requirePerson } from '../workspace/agent-guard'
import { activeSpecNamed, specNamed } from '../workspace/specs'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

// Loaded on use, because a window asks for `frozen` with each spec that it opens.
const loadSheet = () => import('../approval/sheet')
const loadSigning = () => import('../approval/signing')

/** What Approve and Run would do, and the digest that `run` takes. It changes nothing. */
export const sheet = operation({ spec: specName }, async ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  requireTrust(workspace, folder.project)
  const shown = await (await loadSheet()).sheetOf(workspace, folder)
  return pipelinesOf(workspace).isBusy(folder.path)
    ? { ...shown, obstacles: [BUSY, ...shown.obstacles] }
    : shown
})

async function agentFor(workspace: Workspace, folder: SpecFolder, asked: Choice) {
  const { node } = (await loadSheet()).implementNodeOf(workspace, folder)
  return chooseAgent(workspace, {
    spec: folder,
    step: node.name,
    ...asked,
    provider: asked.provider ?? node.provider,
  })
}

/** Who would do the run, and why it could not be on autopilot. */
export const agent = operation({ spec: specName, ...choiceShape }, async ({ spec, ...asked }, workspace) => {
  const chosen = await outcomeOf(() => agentFor(workspace, specNamed(workspace, spec), asked))
  if (!chosen.ok) return { id: null, name: null, noAutopilot: chosen.message }
  const { id, name } = chosen.value.provider
  return { id, name, noAutopilot: await autopilotProblem(chosen.value) }
})

/** Approve and Run. It does nothing unless the sheet is still the one with this digest. */
export const run = operation(
  {
    spec: specName,
    digest: z.string().trim().min(1),
    mode: z.enum(APPROVAL_MODES).default('ask'),
    grants: z.array(z.enum(GRANTS)).default([]),
    via: z.enum(['window', 'terminal']).default('window'),
    ...choiceShape,
  },
  async ({ spec, digest, mode, grants, via, ...choice }, workspace) => {
    requirePerson('approve and run')
    const folder = specNamed(workspace, spec)
    const [shown, { requireShown, sign }] = await Promise.all([sheet(workspace, { spec }), loadSigning()])
    requireShown(shown, digest)
    const chosen = await agentFor(workspace, folder, choice)
    const autopilot = mode === 'autopilot'
    if (autopilot) await requireSandbox(chosen)
    if (chosen.provider.kind === 'hand-off') throw needsWindow(chosen.provider)
    const signer = await signerIn(workspace, via)
    return pipelinesOf(workspace).start(
      { spec: folder.path, mode: 'step', step: shown.step, grants, autopilot, ...choice },
      () => sign(workspace, folder, digest, mode, signer),
    )
  },
)

const binding = (stories: Charge[]) => stories.filter((story) => story.oracle !== null || isHeld(story))

/** The stories whose tests bind the code, and what is amiss with them. It runs nothing. */
export const frozen = operation({ spec: specName }, ({ spec }, workspace) => {
  const folder = specNamed(workspace, spec)
  const stories = binding(readableCharges(workspace, folder))
  const isOver = stories.length === 0 || isClosed(describeSpec(folder).status)
  return {
    spec: folder.path,
    stories: stories.map(({ id, title, state, oracle, red, heldOut, manifest, custody: { observed } }) => ({
      ...{ id, title, state, canLift: oracle !== null && !isOver },
      tests: red.map(({ path }) => ({
        path,
        /** How it ended when it last ran after the work. */
        now:
          (observed?.manifest === manifest && observed.tests.find((one) => one.path === path)?.now) || null,
      })),
      heldOut: heldOut.length,
    })),
    breaches: isOver ? [] : breachesOf(workspace, folder, stories),
  }
})

function idleSpec(workspace: Workspace, name: string): SpecFolder {
  const folder = activeSpecNamed(workspace, name)
  if (pipelinesOf(workspace).isBusy(folder.path)) throw new Refusal('busy', BUSY)
  return folder
}

/** Puts back the tests that were altered or deleted in the checkout, and keeps a copy of what it replaces. */
export const restore = operation({ spec: specName }, async ({ spec }, workspace) => {
  requirePerson('put back a frozen test')
  const folder = idleSpec(workspace, spec)
  const stories = chargesOf(workspace, folder)
  const breaches = breachesOf(workspace, folder, stories)
  const restored = breaches.flatMap(({ path }) => path ?? [])
  const replaced = restored.filter((path) => workspace.files.stat(path))
  const copies = replaced.length > 0 ? setAside(workspace, replaced) : null
  for (const story of stories)
    if (breaches.some((breach) => breach.path && breach.story === story.id))
      await place(workspace, folder, story)
  const message =
    restored.length === 0
      ? 'No test in the checkout needs putting back.'
      : `Put back ${restored.join(', ')}.${copies ? ` What was there is kept in ${copies}.` : ''}`
  return { restored, copies, message }
})

/** Ends a story's freeze. */
export const lift = operation(
  { spec: specName, story: z.string().min(1) },
  async ({ spec, story }, workspace) => {
    requirePerson('lift a freeze')
    return { message: await (await loadSigning()).lift(workspace, idleSpec(workspace, spec), story) }
  },
)
