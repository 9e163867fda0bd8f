import { groupBy } from '@core/groups'
import { joinPath } from '@core/paths'
import type { SpecStep, SpecSummary, Tally } from '@core/specs/spec'
import type { Group } from '@core/workflows/standing'
import type { TreeRow } from '@renderer/ui/tree'
import { nameOfSpec } from './marks'

type Subject =
  | { kind: 'group' | 'project'; specs: SpecSummary[]; count: number }
  | { kind: 'spec'; spec: SpecSummary }
  /** A step's own document, or with no `step`, one of those under it. */
  | { kind: 'document'; spec: SpecSummary; file: string; step?: SpecStep }

export type Row = TreeRow & Subject & { indent: number }

type Branch = Subject & { id: string; label: string; children?: () => Branch[] }

const GROUP_NAMES: Record<Group, string> = { active: 'Active', completed: 'Completed', archived: 'Archived' }

export const groupId = (group: Group): string => `group:${group}`

export const projectId = ({ group, project }: Pick<Tally, 'group' | 'project'>): string =>
  `project:${group}:${project}`

export interface TreeState {
  /** What a project is called. Without it, specs are not grouped by project. */
  projectName?: (project: string) => string
  /** The counts of the whole list, while only part of it is here. */
  tally: Tally[] | null
  isExpanded: (id: string, kind: Row['kind']) => boolean
}

/** The rows in sight: groups, their projects, their specs, and the documents of those. */
export function rowsOf(specs: SpecSummary[], { projectName, tally, isExpanded }: TreeState): Row[] {
  const countOf = (members: SpecSummary[], matches: (entry: Tally) => boolean) =>
    Math.max(members.length, tally?.filter(matches).reduce((sum, { count }) => sum + count, 0) ?? 0)

  const projectBranches = (members: SpecSummary[], nameOf: (project: string) => string): Branch[] =>
    [...groupBy(members, projectId)]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([id, own]) => ({
        kind: 'project',
        id,
        label: nameOf(own[0]?.project ?? ''),
        specs: own,
        count: countOf(own, (entry) => projectId(entry) === id),
        children: () => own.map(specBranch),
      }))

  const groups = (Object.keys(GROUP_NAMES) as Group[]).flatMap((group): Branch[] => {
    const members = specs.filter((spec) => spec.group === group)
    const count = countOf(members, (entry) => entry.group === group)
    const label = `${GROUP_NAMES[group]} · ${count}`
    const children = () => (projectName ? projectBranches(members, projectName) : members.map(specBranch))
    return count > 0 ? [{ kind: 'group', id: groupId(group), label, specs: members, count, children }] : []
  })

  const flatten = (branches: Branch[], level: number): Row[] =>
    branches.flatMap(({ children, ...branch }, index) => {
      const expanded = children && isExpanded(branch.id, branch.kind)
      const row: Row = {
        ...branch,
        level,
        // A group is a caption, so its members line up with it.
        indent: Math.max(0, level - 2),
        position: index + 1,
        siblings: branches.length,
        expanded,
        pickable: branch.kind === 'spec',
      }
      return [row, ...(expanded ? flatten(children(), level + 1) : [])]
    })
  return flatten(groups, 1)
}

const specBranch = (spec: SpecSummary): Branch => ({
  kind: 'spec',
  id: spec.path,
  label: nameOfSpec(spec),
  spec,
  children: () => spec.steps.flatMap((step) => stepBranch(spec, step)),
})

function stepBranch(spec: SpecSummary, step: SpecStep): Branch[] {
  const document = (file: string, label: string) =>
    ({ kind: 'document', id: joinPath(spec.path, file), label, spec, file }) as const
  if (!step.expectedFile) return []
  const children = () => step.subDocuments.map(({ file, label }) => document(file, label))
  return [
    { ...document(step.expectedFile, step.label), step, ...(step.subDocuments.length > 0 && { children }) },
  ]
}
