import { joinPath, relativeTo, resolveLink } from '@core/paths'
import { DOCUMENT_FOLDERS } from '@core/steering/layouts'
import { groupOf, type SteeringNode } from '@core/steering/tree'
import { frontMatterFields, recordsAt, yamlFields } from '@core/steering/yaml-fields'
import { referencesIn } from '../workflows/catalogue'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'
import { providerNodes } from './providers'
import { Shelf } from './shelf'

const COMPANION = '.specify/extensions/companion'
const COMPANION_CONFIGURATION = '.specify/companion.yml'
const COMPANION_TEMPLATES = '.specify/presets/companion-standard'
const CONSTITUTION = '.specify/memory/constitution.md'

/** All that steers an agent in the open folder, and in each of these projects inside it. */
export function surveySteering(workspace: Workspace, provider: string, projects: string[]): SteeringNode[] {
  const { customWorkflows } = readSettings(workspace).settings
  const shelfOf = (project: string) => new Shelf(workspace.files, 'project', project)
  const sectionsOf = (project: string) => [
    ...companionNodes(shelfOf(project)),
    ...providerNodes(shelfOf(project), provider, project === ''),
    ...groupOf('Steering documents', documentNodes(shelfOf(project))),
    ...specKitNodes(shelfOf(project)),
  ]
  return [
    ...sectionsOf(''),
    ...groupOf('References', referenceNodes(shelfOf(''), referencesIn(workspace.files, customWorkflows))),
    ...projects.filter(Boolean).flatMap((project) => groupOf(project, sectionsOf(project), { folded: true })),
  ]
}

function companionNodes(shelf: Shelf): SteeringNode[] {
  const configuration = yamlFields(shelf.read(COMPANION_CONFIGURATION) ?? '')
  const keys = configuration
    ? Object.keys(configuration).map((label) =>
        shelf.leaf(COMPANION_CONFIGURATION, 'symbol-property', { label }),
      )
    : [
        shelf.leaf(COMPANION_CONFIGURATION, 'gear', {
          warning: 'It is not valid YAML, so the defaults apply.',
        }),
      ]
  const manifest = yamlFields(shelf.read(`${COMPANION}/extension.yml`) ?? '')
  const commands = recordsAt(manifest, 'provides', 'commands').flatMap(({ name, file }) => {
    const path = resolveLink(`${COMPANION}/extension.yml`, String(file))
    return path && shelf.has(path)
      ? shelf.leaf(path, 'terminal', { label: String(name).replace('speckit.companion.', '') })
      : []
  })
  return groupOf('Companion', [
    ...groupOf('Configuration', keys, { folded: true }),
    ...groupOf('Commands', commands, { folded: true }),
    ...folderNodes(shelf, 'Templates', `${COMPANION_TEMPLATES}/*.md`, 'file'),
  ])
}

function documentNodes(shelf: Shelf): SteeringNode[] {
  return DOCUMENT_FOLDERS.flatMap(({ folder, readBy, instead }) =>
    shelf.find([`${folder}/*.md`]).map((path) => {
      const { inclusion } = frontMatterFields(shelf.read(path) ?? '') ?? {}
      const when = inclusion === 'fileMatch' ? 'some files' : inclusion === 'manual' ? 'on request' : null
      return shelf.leaf(path, 'compass', {
        label: relativeTo(folder, path),
        note: when ? `${readBy} · ${when}` : readBy,
        warning: instead && `${readBy} does not load ${folder}. Move this document to ${instead}.`,
      })
    }),
  )
}

function specKitNodes(shelf: Shelf): SteeringNode[] {
  const isUnfilled = /^#.*\[[A-Z][A-Z\d_]+\]/m.test(shelf.read(CONSTITUTION) ?? '')
  return groupOf('Spec Kit', [
    ...shelf
      .find([CONSTITUTION])
      .map((path) =>
        shelf.leaf(path, 'law', { label: 'Constitution', note: isUnfilled ? 'not filled in' : undefined }),
      ),
    ...folderNodes(shelf, 'Scripts', '.specify/scripts/*', 'file-code'),
    ...folderNodes(shelf, 'Templates', '.specify/templates/*', 'file'),
  ])
}

function folderNodes(shelf: Shelf, label: string, pattern: string, icon: string): SteeringNode[] {
  const leaves = shelf
    .find([pattern])
    .map((path) => shelf.leaf(path, icon, { label: path.slice(pattern.indexOf('*')) }))
  return groupOf(label, leaves, { folded: true, note: String(leaves.length) })
}

function referenceNodes(shelf: Shelf, references: { path: string; label?: string }[]): SteeringNode[] {
  return references.flatMap(({ path: typed, label }) => {
    const path = resolveLink('', typed.replaceAll('\\', '/'))
    if (!path) return []
    const name = label ?? path
    if (shelf.has(path)) return shelf.leaf(path, 'references', { label: name })
    const [folder] = folderNodes(shelf, name, joinPath(path, '*.md'), 'references')
    return (
      folder ?? shelf.leaf(path, 'references', { label: name, warning: `There is no document at ${path}.` })
    )
  })
}
