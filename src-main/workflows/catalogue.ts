import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { joinPath } from '@core/paths'
import { messageOf } from '@core/refusal'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { definitionSchema, type WorkflowDefinition } from '@core/workflows/definition'
import { resourcePath } from '../system/locations'
import type { WorkspaceFiles } from '../workspace/files'
import type { Workspace } from '../workspace/workspace'

const PROJECT_WORKFLOWS = '.specdesk/workflows'

export interface WorkflowCatalogue {
  /** `path` is null for one that is built in. */
  workflows: { definition: WorkflowDefinition; path: string | null }[]
  problems: string[]
}

function readDefinition(text: string): WorkflowDefinition {
  const parsed = definitionSchema.safeParse(parse(text))
  if (parsed.success) return parsed.data
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '))
}

let builtIn: WorkflowDefinition[] | undefined

const builtInWorkflows = () =>
  (builtIn ??= readdirSync(resourcePath('workflows')).map((name) =>
    readDefinition(readFileSync(resourcePath('workflows', name), 'utf8')),
  ))

/** The built-in workflows and the folder's own. A bad definition is named, and the rest still load. */
export function workflowsIn(files: WorkspaceFiles): WorkflowCatalogue {
  const workflows: WorkflowCatalogue['workflows'] = builtInWorkflows().map((definition) => ({
    definition,
    path: null,
  }))
  const problems: string[] = []
  for (const { name } of files.list(PROJECT_WORKFLOWS).filter((entry) => /\.ya?ml$/i.test(entry.name))) {
    const path = joinPath(PROJECT_WORKFLOWS, name)
    try {
      const definition = readDefinition(files.readText(path))
      if (workflows.some((other) => other.definition.name === definition.name)) {
        throw new Error(`Another workflow is already named "${definition.name}".`)
      }
      workflows.push({ definition, path })
    } catch (error) {
      problems.push(`${path} is ignored. ${messageOf(error)}`)
    }
  }
  return { workflows, problems }
}

/** The workflow that a spec's record names, or else its format's. */
export function workflowNamed(
  files: WorkspaceFiles,
  recorded: string | null,
  format: string,
): WorkflowDefinition {
  const definitions = workflowsIn(files).workflows.map(({ definition }) => definition)
  const found = [recorded, format].map((name) => definitions.find((one) => one.name === name)).find(Boolean)
  if (!found) throw new Error(`There is no workflow for the format "${format}".`)
  return found
}

/** The workflow that a spec follows. */
export const workflowOf = ({ files }: Workspace, folder: SpecFolder): WorkflowDefinition =>
  workflowNamed(files, describeSpec(folder).record?.workflow ?? null, folder.format.id)
