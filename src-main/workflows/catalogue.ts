import { readdirSync, readFileSync } from 'node:fs'
import { joinPath } from '@core/paths'
import { isObject } from '@core/record/stored'
import { messageOf } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { definitionFromSetting } from '@core/workflows/companion-settings'
import { parseDefinition, type WorkflowDefinition } from '@core/workflows/definition'
import { withFormatDocuments } from '@core/workflows/steps'
import { readYaml } from '@core/yaml'
import { orElse } from '../system/errors'
import { resourcePath } from '../system/locations'
import type { WorkspaceFiles } from '../workspace/files'
import { readSettings } from '../workspace/settings'
import { Workspace } from '../workspace/workspace'

export const PROJECT_WORKFLOWS = '.specdesk/workflows'

export interface CataloguedWorkflow {
  definition: WorkflowDefinition
  origin: 'built-in' | 'file' | 'settings'
  /** Only one that has a file in the folder has a path. */
  path: string | null
}

export interface WorkflowCatalogue {
  workflows: CataloguedWorkflow[]
  problems: string[]
}

/** A list asks for the same few definitions once a spec. */
const definitionsByText = new Map<string, WorkflowDefinition>()

function remembered(text: string, read: () => WorkflowDefinition): WorkflowDefinition {
  const definition = definitionsByText.get(text) ?? read()
  definitionsByText.set(text, definition)
  return definition
}

const readDefinition = (text: string) => remembered(text, () => parseDefinition(readYaml(text)))

let builtInNames: string[] | undefined

const isBuiltIn = (name: string) => namesBuiltIn().includes(name)

const namesBuiltIn = () =>
  (builtInNames ??= readdirSync(resourcePath('workflows')).map((file) => file.replace(/\.yml$/, '')))

const builtIn = (name: string) =>
  withFormatDocuments(readDefinition(readFileSync(resourcePath('workflows', `${name}.yml`), 'utf8')))

const MOST_WORKFLOWS = 100

export const workflowFiles = (files: WorkspaceFiles) => everyWorkflowFile(files).slice(0, MOST_WORKFLOWS)

const everyWorkflowFile = (files: WorkspaceFiles) =>
  orElse(() => files.list(PROJECT_WORKFLOWS), [])
    .filter(({ name }) => /\.ya?ml$/i.test(name))
    .map(({ name }) => joinPath(PROJECT_WORKFLOWS, name))

const settingOf = (files: WorkspaceFiles) => readSettings(new Workspace(files)).settings.customWorkflows

/** The folder's own, from its files and then from the settings. A bad one is named, and the rest still load. */
export function ownWorkflowsIn(
  files: WorkspaceFiles,
  setting = settingOf(files),
  paths = workflowFiles(files),
): WorkflowCatalogue {
  const { workflows, problems }: WorkflowCatalogue = { workflows: [], problems: [] }
  function add(source: string, path: string | null, read: () => WorkflowDefinition) {
    try {
      const definition = read()
      const { name } = definition
      if (isBuiltIn(name) || workflows.some((other) => other.definition.name === name))
        throw new Error(`Another workflow is already named "${name}".`)
      workflows.push({ definition, origin: path ? 'file' : 'settings', path })
    } catch (error) {
      problems.push(`${source} is ignored. ${messageOf(error)}`)
    }
  }
  for (const path of paths) add(path, path, () => readDefinition(files.readText(path)))
  for (const [index, value] of setting.entries()) {
    const name = isObject(value) && typeof value.name === 'string' ? `"${value.name}"` : index + 1
    add(`Workflow ${name} in customWorkflows`, null, () =>
      remembered(`setting ${JSON.stringify(value)}`, () => definitionFromSetting(value)),
    )
  }
  return { workflows, problems }
}

/** The built-in workflows and the folder's own. */
export function workflowsIn(files: WorkspaceFiles): WorkflowCatalogue {
  const { workflows, problems } = ownWorkflowsIn(files)
  if (everyWorkflowFile(files).length > MOST_WORKFLOWS)
    problems.push(`Only the first ${MOST_WORKFLOWS} files in ${PROJECT_WORKFLOWS} are read.`)
  const shipped = namesBuiltIn().map((name) => ({
    definition: builtIn(name),
    origin: 'built-in' as const,
    path: null,
  }))
  return { workflows: [...shipped, ...workflows], problems }
}

export const definitionNamed = (files: WorkspaceFiles, name: string): WorkflowDefinition | undefined =>
  isBuiltIn(name)
    ? builtIn(name)
    : ownWorkflowsIn(files).workflows.find(({ definition }) => definition.name === name)?.definition

/** The workflow that a spec follows. */
export const workflowOf = ({ files }: Workspace, { format }: SpecFolder): WorkflowDefinition =>
  definitionNamed(files, format.workflow.name) ?? builtIn(format.id)

/** The documents that workflows keep for reference. A file that names none is not parsed. */
export function referencesIn(files: WorkspaceFiles, setting: unknown[]) {
  const paths = workflowFiles(files).filter((path) =>
    orElse(() => files.readText(path), '').includes('references'),
  )
  return ownWorkflowsIn(files, setting, paths).workflows.flatMap(
    ({ definition }) => definition.references ?? [],
  )
}

/** It changes whenever one of the folder's own definitions does. */
export const definitionsPrint = (files: WorkspaceFiles): string =>
  JSON.stringify([
    settingOf(files),
    workflowFiles(files).map((path) => orElse(() => files.readText(path), '')),
  ])
