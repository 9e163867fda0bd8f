import { joinPath, nameOf } from '@core/paths'
import type { SpecSummary } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { features } from '@renderer/app/features'
import { useToasts } from '@renderer/app/toasts'
import type { MenuItem } from '@renderer/ui/menu'
import type { Row } from './rows'

async function copy(lines: string[]) {
  await api.desktop.copyText({ text: lines.join('\n') })
  useToasts().show({ message: lines.length === 1 ? `Copied ${lines[0]}` : `Copied ${lines.length} lines` })
}

/** What can be done with any files or folders. `editable` is what the editor should open for the one path. */
export function pathItems(paths: string[], editable = paths[0]): MenuItem[] {
  const [path, another] = paths
  if (path === undefined || editable === undefined) return []
  const many = another === undefined ? '' : 's'
  const copies = [
    { label: `Copy Name${many}`, icon: 'copy', run: () => copy(paths.map(nameOf)) },
    { label: `Copy Path${many}`, icon: 'link', run: () => copy(paths) },
  ]
  if (many) return copies
  return [
    ...copies,
    { label: 'Reveal in File Manager', icon: 'folder-opened', run: () => api.desktop.reveal({ path }) },
    { label: 'Open in Editor', icon: 'go-to-file', run: () => api.desktop.openInEditor({ path: editable }) },
  ]
}

const firstDocumentOf = ({ path, steps }: SpecSummary) =>
  joinPath(path, steps.find(({ file }) => file)?.file ?? '')

export const specPathItems = (specs: SpecSummary[]): MenuItem[] =>
  pathItems(
    specs.map(({ path }) => path),
    specs[0] && firstDocumentOf(specs[0]),
  )

/** A group's menu acts on the specs that the filter leaves in it. */
export function menuOf(rows: Row[]): MenuItem[] {
  const [first] = rows
  if (first?.kind === 'document') return first.step?.file === null ? [] : pathItems([first.id])
  const items = specMenuOf(rows.flatMap((row) => ('specs' in row ? row.specs : row.spec)))
  return rows.some((row) => 'specs' in row) ? items.filter(({ pickedOnly }) => !pickedOnly) : items
}

export function specMenuOf(specs: SpecSummary[]): MenuItem[] {
  const sections = [...features.map(({ specMenu }) => specMenu?.(specs) ?? []), specPathItems(specs)]
  return sections.flatMap((items) =>
    items.map((item, index) => (index === 0 ? { ...item, separated: true } : item)),
  )
}
