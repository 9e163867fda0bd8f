import { isMarkdown, joinPath } from '@core/paths'
import { MOST_WORKERS } from '@core/pipelines/waves'
import { plural } from '@core/words'
import type { AgentNode } from '@core/workflows/definition'
import { haltOf, paragraphs, together, type Walk } from './walk'

/** With fewer areas, the step's own agent reads them faster than it could be told of them. */
const AREAS_TO_SPLIT = 3
const FOLDER_LIKE = /[\p{L}\p{N}_.@-]+(?:\/[\p{L}\p{N}_.@-]*)+/gu

/** The folders that the request names and the areas that were recorded, as far as they exist. */
function areasOf({ workspace, spec: { record, project } }: Walk): string[] {
  const named = [...(record?.areas ?? []), ...(record?.request?.match(FOLDER_LIKE) ?? [])]
  return [...new Set(named.map((area) => area.replace(/[./]+$/, '')))].filter(
    (area) => area !== '' && workspace.files.stat(joinPath(project, area))?.isDirectory(),
  )
}

/** Has each area of a wide change read by its own agent, and gives their reports as part of a prompt. */
export async function readAreas(walk: Walk, node: AgentNode): Promise<string> {
  const areas = areasOf(walk)
  if (areas.length < AREAS_TO_SPLIT) return ''
  const count = Math.min(MOST_WORKERS, areas.length)
  const hands = Array.from({ length: count }, (_, hand) =>
    areas.filter((_area, at) => at % count === hand).join(', '),
  )
  const { folder, spec } = walk
  const read = (area: string) =>
    walk.attempt({
      spec: folder,
      step: 'read',
      label: `Read ${area}`,
      prompt: walk.prompt('reader', { area, request: spec.record?.request ?? spec.title }),
      provider: node.provider,
      worker: true,
      // Its last message is its report, and only a headless run gives that back.
      headless: true,
      writable: [],
      grants: [],
    })
  const runs = await walk.doing(`Reading ${plural(areas.length, 'area')}`, () => together(hands.map(read)))
  const reports = runs.flatMap(({ state, answer }, index) =>
    state === 'done' && answer ? `<report area="${hands[index]}">\n${answer}\n</report>` : [],
  )
  return reports.length === 0
    ? ''
    : paragraphs('Other agents read the code for you. Check what you rely on.', ...reports)
}

/** Gives each design document that the step's own document links to, and that is not there, its own writer. */
export async function writeLinked(walk: Walk, node: AgentNode): Promise<void> {
  const { folder, workspace } = walk
  const { file: lead } = node
  if (!lead || !folder.files.some(({ file }) => file === lead)) return
  const text = folder.read(lead)
  const isMissing = (file: string) => !workspace.files.stat(joinPath(folder.path, file))
  const wanted = (node.subDocuments ?? []).filter(
    (file) => isMarkdown(file) && text.includes(`](${file})`) && isMissing(file),
  )
  const write = (file: string) =>
    walk.attempt({
      spec: folder,
      step: 'write',
      label: `Write ${file}`,
      prompt: paragraphs(walk.prompt('writer', { file, lead }), walk.unattended),
      provider: node.provider,
      worker: true,
      writable: [joinPath(folder.path, file)],
      grants: [],
      missingOutput: () => (isMissing(file) ? `${file} is not written` : null),
    })
  for (let from = 0; from < wanted.length; from += MOST_WORKERS) {
    const files = wanted.slice(from, from + MOST_WORKERS)
    const runs = await walk.doing(`Writing ${files.join(', ')}`, () => together(files.map(write)))
    const failed = runs.find(({ state }) => state !== 'done')
    if (failed) throw haltOf(failed)
  }
}
