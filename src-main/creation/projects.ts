import { joinPath } from '@core/paths'
import { Refusal } from '@core/refusal'
import { FORMATS, SPEC_KIT, type Format } from '@core/workflows/formats'
import { surveyOf } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'

export interface Project {
  path: string
  /** The formats that a new spec may have, the most used first. */
  formats: [Format, ...Format[]]
  specs: string[]
}

/** Where a new spec can go. A folder with no project in it is one itself. */
export async function projectsIn(workspace: Workspace): Promise<Project[]> {
  const { files } = workspace
  const { projects, specs } = await surveyOf(workspace)
  return (projects.length > 0 ? projects : ['']).map((path) => {
    const own = specs.filter(({ project }) => project === path)
    const isMarked = ({ marker }: Format) => files.stat(joinPath(path, marker)) !== null
    const weight = (format: Format) =>
      own.filter((spec) => spec.format === format).length + Number(isMarked(format))
    const [usual = SPEC_KIT, ...others] = FORMATS.filter(
      (format) => format === SPEC_KIT || isMarked(format),
    ).sort((a, b) => weight(b) - weight(a))
    return { path, formats: [usual, ...others], specs: own.map((spec) => spec.path) }
  })
}

/** With no name, the top folder if that is a project, or else the only project. */
export async function projectNamed(workspace: Workspace, name: string | undefined): Promise<Project> {
  const { files } = workspace
  const projects = await projectsIn(workspace)
  const path =
    name === undefined && projects.length === 1
      ? projects[0]?.path
      : files.relative(files.resolve(name ?? ''))
  const project = projects.find((one) => one.path === path)
  if (project) return project
  const known = projects.map((one) => one.path || '"."').join(', ')
  if (name === undefined)
    throw new Refusal('ambiguous', `This folder has several projects. Name one of them: ${known}.`)
  throw new Refusal('not-found', `${name} is not a project of this folder. Name one of these: ${known}.`)
}
