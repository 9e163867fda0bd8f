import { isDeepStrictEqual } from 'node:util'
import { Document, isMap, isSeq, type YAMLMap } from 'yaml'
import { lineEndingOf } from '@core/documents/lines'
import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import type { WorkflowDefinition } from '@core/workflows/definition'
import { openYaml } from '@core/yaml'
import type { WorkspaceFiles } from '../workspace/files'
import { PROJECT_WORKFLOWS, workflowsIn } from './catalogue'

/** Writes a definition to the folder. `replacing` says that the file of that name is the one being edited. */
export async function saveDefinition(
  files: WorkspaceFiles,
  definition: WorkflowDefinition,
  replacing: boolean,
) {
  const { name } = definition
  const known = workflowsIn(files).workflows.find((one) => one.definition.name === name)
  const path = known?.path ?? joinPath(PROJECT_WORKFLOWS, `${name}.yml`)
  const text = files.readTextIfPresent(path)
  if (!(replacing && known?.path) && (known || text !== null))
    throw new Refusal('bad-input', `There is already a workflow named "${name}". Give this one another name.`)
  await files.write(path, yamlOf(definition, text))
  return path
}

/** Only what has changed is written anew, so that the file's comments stay. */
function yamlOf({ nodes, ...head }: WorkflowDefinition, text: string | null): string {
  const document: Document = text === null ? new Document({}) : openYaml(text)
  function update(map: YAMLMap, values: Record<string, unknown>) {
    const before = map.toJS(document) as Record<string, unknown>
    for (const key of new Set([...Object.keys(before), ...Object.keys(values)])) {
      if (values[key] === undefined) map.delete(key)
      else if (!isDeepStrictEqual(before[key], values[key])) map.set(key, document.createNode(values[key]))
    }
    return map
  }
  const list = document.get('nodes')
  const earlier = isSeq(list) ? list.items.filter(isMap) : []
  const sequence = isSeq(list) ? list : document.createNode<unknown[]>([])
  update(document.contents as YAMLMap, { ...head, nodes: isSeq(list) ? list.toJS(document) : undefined })
  sequence.items = nodes.map(({ name, kind, after, ...rest }) =>
    update(earlier.find((one) => one.get('name') === name) ?? document.createNode({}), {
      name,
      kind,
      ...rest,
      after,
    }),
  )
  document.set('nodes', sequence)
  return document.toString({ lineWidth: 0 }).replace(/\r?\n/g, lineEndingOf(text ?? ''))
}
