import { joinPath, relativeTo } from '@core/paths'
import { hooksOf, readHookFile, type HookFiles, type Moment, type PlannedHook } from '@core/pipelines/hooks'
import { messageOf, Refusal } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { labelOf, type WorkflowNode } from '@core/workflows/definition'
import { runCheck } from '../record/run-check'
import { requireTrust } from '../workspace/trust'
import type { Workspace } from '../workspace/workspace'
import { installedFor } from './installed'
import { needsPerson, paragraphs, type Walk } from './walk'

export function hookFilesIn(
  { files }: Workspace,
  { project }: SpecFolder,
  note: (message: string) => void,
): HookFiles {
  function read(name: string, onFault: (message: string) => void): unknown {
    const path = joinPath(project, '.specify', name)
    try {
      return readHookFile(files.readTextIfPresent(path) ?? '')
    } catch (error) {
      return onFault(`${path} cannot be read: ${messageOf(error)}`)
    }
  }
  return {
    companion: read('companion.yml', (message) => note(`${message} Its hooks were not run.`)),
    // It may hold a hook that the step must not run without.
    extensions: read('extensions.yml', (message) => {
      throw new Refusal('unreadable', message)
    }),
  }
}

/** @param sent The installed command that the node sends. */
export async function runHooks(walk: Walk, node: WorkflowNode, moment: Moment, sent: string | null) {
  const files = hookFilesIn(walk.workspace, walk.folder, (message) => walk.note(message))
  const { hooks, notes } = hooksOf(node, moment, files, sent)
  walk.note(...notes)
  const label = `Hook ${moment} ${labelOf(node)}`
  for (const [index, { hook, required }] of hooks.entries()) {
    await walk.once(`${node.name} ${moment} ${index}`, async () => {
      const failure = await walk.doing(label, () => runHook(walk, hook, label))
      if (failure === null) return
      if (walk.stopped.aborted) walk.breathe()
      if (required) throw needsPerson(`${label} failed: ${failure}`)
      await walk.raise(`${label} failed: ${failure}`, node.name)
    })
  }
}

/** Gives what went wrong, or null. */
async function runHook(walk: Walk, hook: PlannedHook['hook'], label: string): Promise<string | null> {
  const { folder, workspace } = walk
  requireTrust(workspace, folder.project)
  if ('run' in hook) {
    walk.isVerified = false
    const cwd = workspace.files.resolve(folder.project)
    const { exitCode, result } = await runCheck(hook.run, cwd, { signal: walk.stopped })
    return exitCode === 0 ? null : `\`${hook.run}\` exited with code ${exitCode}. ${result}`.trim()
  }
  let prompt: string
  if ('command' in hook) {
    const installed = await installedFor(walk, { commands: [hook.command.replace(/^\//, '')] })
    if (!installed) return `the command ${hook.command} is not installed.`
    prompt = `${installed.text} ${relativeTo(folder.project, folder.path)}`
  } else {
    const text =
      'prompt' in hook ? hook.prompt : workspace.files.readText(joinPath(folder.project, hook.promptFile))
    prompt = walk.prompt('hook', { text })
  }
  const run = await walk.attempt({
    spec: folder,
    step: 'hook',
    label,
    prompt: paragraphs(prompt, walk.unattended),
  })
  return run.state === 'done' ? null : (run.reason ?? 'it did not finish.')
}
