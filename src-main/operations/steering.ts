import * as z from 'zod'
import { joinPath, nameOf, parentOf } from '@core/paths'
import { Refusal } from '@core/refusal'
import { DOCUMENT_FOLDERS, PROVIDER_LAYOUTS } from '@core/steering/layouts'
import { summarizeSettings } from '@core/steering/settings-summary'
import { steeringFileShape } from '@core/steering/tree'
import { filesHolding, holdsSecrets } from '../steering/access'
import {
  createDocument,
  createFile,
  deleteDocument,
  documentTurn,
  requireDocument,
} from '../steering/documents'
import { surveySteering } from '../steering/survey'
import { operation } from './operation'

const path = z.string().min(1)

export const list = operation(
  { provider: z.string(), projects: z.array(z.string()).default([]) },
  ({ provider, projects }, workspace) => surveySteering(workspace, provider, projects),
)

/** The names in a settings file, or null for a file whose text may be shown. */
export const summary = operation(steeringFileShape, (file, workspace) => {
  const files = filesHolding(workspace, file)
  if (!holdsSecrets(files, file.path)) return null
  return summarizeSettings(files.resolve(file.path), files.readText(file.path), workspace.root)
})

export const createRules = operation(steeringFileShape, (file, workspace) => {
  const rules = PROVIDER_LAYOUTS.flatMap((provider) => provider[file.scope].rules?.[0] ?? [])
  if (!rules.some((rule) => `/${file.path}`.endsWith(`/${rule}`)) || file.path.includes('..'))
    throw new Refusal('not-allowed', `${nameOf(file.path)} is not an AI CLI's rule file.`)
  const title = file.scope === 'user' ? 'Rules for all my projects' : 'Rules for this project'
  const files = filesHolding(workspace, file)
  // Claude Code reads AGENTS.md only while there is no CLAUDE.md, so the new file takes it in.
  const hidesAgents =
    nameOf(file.path) === 'CLAUDE.md' && files.stat(joinPath(parentOf(file.path), 'AGENTS.md'))
  createFile(files, file.path, `# ${title}\n${hidesAgents ? '\n@AGENTS.md\n' : ''}`)
})

export const create = operation(
  {
    name: z.string().trim().min(1, 'give it a name').max(60),
    folder: z.string(),
    project: z.string().default(''),
  },
  ({ name, folder, project }, { files }) => {
    const place = DOCUMENT_FOLDERS.find((one) => one.folder === folder)
    if (!place) throw new Refusal('bad-input', `No tool reads steering documents from ${folder}.`)
    return { path: createDocument(files, project, place, name) }
  },
)

/** Has an agent write a new document, or revise one. */
export const draft = operation(
  {
    path,
    work: z.enum(['create', 'refine']),
    request: z.string().trim().min(1, 'say what it should cover').max(10_000),
  },
  async ({ path, work, request }, workspace) => {
    requireDocument(workspace.files, path)
    const { runsOf } = await import('../runs/runs')
    return runsOf(workspace).startTurn(documentTurn(workspace.files, work, path, request))
  },
)

export const remove = operation({ path }, ({ path }, { files }) => {
  requireDocument(files, path)
  return { copy: deleteDocument(files, path) }
})
