import * as z from 'zod'
import { joinPath, relativeTo } from '@core/paths'
import { DESCRIPTION_LIMIT, requestOf } from '@core/specs/request'
import { draftShape, imagesSchema } from '@core/specs/request-shape'
import { formatOfWorkflow } from '@core/workflows/steps'
import { draftOf } from '../creation/drafts'
import { makeSpecFolder } from '../creation/folder'
import { makeCurrent } from '../workspace/current-feature'
import { projectNamed, projectsIn } from '../creation/projects'
import { fallbackNote, offerOf, workflowFor, workflowsFor } from '../workflows/choosing'
import { updateRecord } from '../workspace/record-writer'
import { operation } from './operation'

/** The projects that a new spec can go in, each with its workflows, the usual one first. */
export const projects = operation({}, async (_input, workspace) =>
  (await projectsIn(workspace)).map((project) => ({
    path: project.path,
    workflows: workflowsFor(workspace, project).map((one) => offerOf(workspace, project.path, one)),
  })),
)

/** Makes the folder and keeps the description in its record. It runs nothing. */
export const create = operation(
  {
    description: z
      .string()
      .trim()
      .min(1, 'describe the feature first')
      .max(DESCRIPTION_LIMIT, `it can have ${DESCRIPTION_LIMIT.toLocaleString('en')} characters at most`),
    project: z.string().optional(),
    workflow: z.string().optional(),
    /** A quick change: the `lean` workflow, sized small from the start. */
    quick: z.boolean().default(false),
    /** A bug report: as a quick change, but implement must first have a test of it seen red. */
    bug: z.boolean().default(false),
    images: imagesSchema,
  },
  async ({ description, images, quick, bug, ...wanted }, workspace) => {
    const { files } = workspace
    const project = await projectNamed(workspace, wanted.project)
    const workflow = workflowFor(workspace, project, quick || bug ? 'lean' : wanted.workflow)
    const format = formatOfWorkflow(workflow)
    const path = await makeSpecFolder(workspace, project, format, description)
    const attached = await Promise.all(
      images.map(async ({ url }, index) => {
        const [type, content = ''] = url.slice('data:image/'.length).split(';base64,')
        const file = joinPath(path, 'images', `request-${index + 1}.${type}`)
        await files.write(file, Buffer.from(content, 'base64'))
        return relativeTo(project.path, file)
      }),
    )
    await updateRecord(workspace, { path, project: project.path, format }, (record) => ({
      ...record,
      workflow: workflow.name,
      ...((quick || bug) && { size: 'simple' }),
      ...(bug && { kind: 'bug' }),
      request: requestOf(description, attached),
    }))
    await makeCurrent(files, { path, project: project.path, format })
    return { path, workflow: workflow.name, note: fallbackNote(workspace, project.path, workflow.name) }
  },
)

export const readIssue = operation(
  {
    issue: z
      .string()
      .trim()
      .regex(/^(?:#?\d+|https:\/\/\S+\/issues\/\d+\S*)$/, 'give its number or its address'),
  },
  async ({ issue }, workspace) => {
    const { describeIssue } = await import('../creation/github')
    return { description: await describeIssue(workspace, issue.replace(/^#/, '')) }
  },
)

export const draft = operation({}, (_input, workspace) => {
  const { form, images } = draftOf(workspace)
  return { ...form.read(), ...images.read() }
})

export const keepDraft = operation(draftShape, (form, workspace) =>
  draftOf(workspace).form.update(() => form),
)

export const keepDraftImages = operation({ images: imagesSchema }, (images, workspace) =>
  draftOf(workspace).images.update(() => images),
)
