import { parse } from 'jsonc-parser'
import { joinPath, nameOf, parentOf } from '@core/paths'
import { isObject } from '@core/record/stored'
import { PROVIDER_LAYOUTS, SHARED_FILES, type Layout, type ProviderLayout } from '@core/steering/layouts'
import { summarizeSettings } from '@core/steering/settings-summary'
import { groupOf, leavesOf, type SteeringNode } from '@core/steering/tree'
import { frontMatterFields, recordsAt } from '@core/steering/yaml-fields'
import { homeFiles, Shelf } from './shelf'

/** The chosen provider, then each other one that has files of its own. Only the top project shows the user's. */
export function providerNodes(project: Shelf, chosen: string, withUser: boolean): SteeringNode[] {
  const isChosen = ({ ids }: ProviderLayout) => ids.includes(chosen)
  const isOwn = ({ file, missing }: SteeringNode, { name }: ProviderLayout) =>
    !missing &&
    (!SHARED_FILES.test(file?.path ?? '') || (name === 'Claude Code' && file?.path.includes('.claude/')))
  return PROVIDER_LAYOUTS.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a))).flatMap(
    (provider) => {
      const children = [
        ...groupOf('Project', layoutNodes(project, provider.project, '')),
        ...groupOf('User', withUser ? userNodes(provider, project.files.root) : []),
      ]
      if (!isChosen(provider) && !leavesOf(children).some((leaf) => isOwn(leaf, provider))) return []
      return groupOf(provider.name, children, { folded: !isChosen(provider) })
    },
  )
}

export function userNodes({ ids, user }: ProviderLayout, root = ''): SteeringNode[] {
  const home = new Shelf(homeFiles(), 'user')
  const plugins = ids.includes('claude') ? claudePlugins(home) : []
  const layout = {
    ...user,
    agents: [...(user.agents ?? []), ...plugins.map((plugin) => `${plugin}/agents/*.md`)],
    skills: [...(user.skills ?? []), ...plugins.map((plugin) => `${plugin}/skills`)],
    settings: [
      ...(user.settings ?? []),
      ...plugins.flatMap((plugin) => [`${plugin}/hooks/hooks.json`, `${plugin}/.mcp.json`]),
    ],
  }
  return layoutNodes(home, layout, root)
}

function claudePlugins(home: Shelf): string[] {
  const record: unknown = parse(home.read('.claude/plugins/installed_plugins.json') ?? '{}')
  const installs = isObject(record) && isObject(record.plugins) ? Object.values(record.plugins) : []
  const folders = installs
    .flatMap((install) => recordsAt(install))
    .flatMap(({ installPath }) => (typeof installPath === 'string' && home.files.relative(installPath)) || [])
  return [...new Set(folders)]
}

function layoutNodes(shelf: Shelf, layout: Layout, root: string): SteeringNode[] {
  const [firstRule] = layout.rules ?? []
  const settings = shelf
    .find(layout.settings)
    .map((path) => ({ path, ...summarizeSettings(path, shelf.read(path) ?? '?', root) }))
  const skills = (layout.skills ?? []).flatMap((folder) =>
    shelf.find(shelf.namesIn(folder).map((name) => joinPath(folder, name, 'SKILL.md'))),
  )
  const counted = (label: string, children: SteeringNode[]) =>
    groupOf(label, children, { folded: true, note: String(children.length) })
  return [
    ...(firstRule && !shelf.has(firstRule)
      ? [shelf.leaf(firstRule, 'add', { label: `Create ${nameOf(firstRule)}`, missing: true })]
      : []),
    ...shelf.find(layout.rules).map((path) => shelf.leaf(path, 'law')),
    ...counted(
      'Agents',
      shelf
        .find(layout.agents)
        .map((path) => shelf.leaf(path, 'hubot', { label: nameOf(path).replace(/(?:\.agent)?\.\w+$/, '') })),
    ),
    ...counted(
      'Skills',
      skills.map((path) => skillNode(shelf, path)),
    ),
    ...counted('Hooks', [
      ...settings.flatMap(({ path, hooks }) =>
        hooks.map(({ event }) => shelf.leaf(path, 'zap', { label: event })),
      ),
      ...shelf.find(layout.plugins).map((path) => shelf.leaf(path, 'zap')),
    ]),
    ...counted(
      'MCP servers',
      settings.flatMap(({ path, servers }) =>
        servers.map(({ name }) => shelf.leaf(path, 'plug', { label: name, warning: serverWarningFor(path) })),
      ),
    ),
    ...counted(
      'Settings',
      settings.map(({ path, problem }) => shelf.leaf(path, 'settings-gear', { warning: problem })),
    ),
  ]
}

const serverWarningFor = (path: string) =>
  path.startsWith('.claude/settings')
    ? 'Claude Code starts no server from this file. Move it to .mcp.json.'
    : undefined

function skillNode(shelf: Shelf, path: string): SteeringNode {
  const fields = frontMatterFields(shelf.read(path) ?? '')
  const warning = !fields
    ? 'Its front matter is not valid YAML, so the skill may not load.'
    : fields.description
      ? undefined
      : 'Its front matter has no description, which tells an agent when to use it.'
  return shelf.leaf(path, 'mortar-board', { label: nameOf(parentOf(path)), warning })
}
