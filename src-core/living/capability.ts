import { addTo } from '../groups'
import { isWithin, joinPath, nameOf, parentOf } from '../paths'
import { sideFileOf } from '../review/file-names'
import { capitalised } from '../words'
import { fits, fitsAny, literalPrefix } from './glob'

export const LAYOUTS = ['central', 'colocated'] as const
export type Layout = (typeof LAYOUTS)[number]

/** Whose rules a living spec follows. */
export type Dialect = 'companion' | 'openspec'

/** Its paths and globs start at the open folder, not at its project. */
export interface Capability {
  name: string
  project: string
  spec: string
  dialect: Dialect
  layout: Layout
  registered: boolean
  match: string[]
  exclude: string[]
  /** A fold may remove its last requirement. */
  retire: boolean
}

export const TIERS = [
  { id: 'arch', label: 'Architecture' },
  { id: 'rules', label: 'Rules' },
  { id: 'coverage', label: 'Coverage' },
] as const

export const tierPath = (spec: string, tier: (typeof TIERS)[number]['id']): string =>
  `${spec.replace(/(\.spec)?\.md$/i, '')}.${tier}.md`

/** The spec and every tier that it may have. */
export const documentsOf = (spec: string): string[] => [spec, ...TIERS.map(({ id }) => tierPath(spec, id))]

/** Those, and the comments on them. */
export const filesOfSpec = (spec: string): string[] =>
  documentsOf(spec).flatMap((file) => [file, sideFileOf(file)])

/** Both spellings of the central place. Every Companion version reads the last. */
export const centralPaths = (project: string, name: string): [string, string] => [
  joinPath(project, 'capabilities', name, `${nameOf(name)}.spec.md`),
  joinPath(project, 'capabilities', name, 'spec.md'),
]

const folderOfGlob = (glob: string) => parentOf(glob.replace(/[*?].*/, ''))

/** Where a layout puts a spec. Colocated means in the folder of its first glob. */
export function specPathFor(
  { project, name, match }: Pick<Capability, 'project' | 'name' | 'match'>,
  layout: Layout,
): string {
  if (layout === 'central') return centralPaths(project, name)[1]
  return joinPath(folderOfGlob(match[0] ?? `${project}/`), `${nameOf(name)}.spec.md`)
}

export const owns = ({ match, exclude }: Capability, file: string): boolean =>
  fitsAny(match, file) && !fitsAny(exclude, file)

/** Whether any of these owns a file. Only those with a glob that starts in a folder above it are tried. */
export function ownedByAny(capabilities: Capability[]): (file: string) => boolean {
  const byFolder = new Map<string, Capability[]>()
  for (const capability of capabilities)
    for (const glob of capability.match) addTo(byFolder, folderOfGlob(glob), capability)
  return (file) => {
    for (let path = file; ; path = parentOf(path)) {
      if (byFolder.get(path)?.some((capability) => owns(capability, file))) return true
      if (path === '') return false
    }
  }
}

export const isExempt = (exempt: string[], file: string): boolean =>
  fitsAny(exempt, file) || fitsAny(exempt, nameOf(file))

/** The capabilities that own any of the files, the most specific first. */
export function capabilitiesFor(capabilities: Capability[], files: string[]): Capability[] {
  return capabilities
    .map((capability) => ({ capability, rank: specificity(capability, files) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank || a.capability.name.localeCompare(b.capability.name, 'en'))
    .map(({ capability }) => capability)
}

function specificity(capability: Capability, files: string[]): number {
  let best = 0
  for (const file of files.filter((one) => owns(capability, one))) {
    for (const prefix of capability.match.filter((glob) => fits(glob, file)).map(literalPrefix))
      best = Math.max(best, 1, isWithin(prefix, file) ? prefix.length : 1)
  }
  return best
}

/** `order-history` as `Order history`. */
export const titleFromName = (name: string): string => capitalised(name.replace(/[-_]/g, ' '))
