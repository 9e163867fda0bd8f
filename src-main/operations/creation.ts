import { mkdirSync } from 'node:fs'
import * as z from 'zod'
import { joinPath } from '@core/paths'
import { newFolderName } from '@core/specs/naming'
import { SPEC_KIT } from '@core/workflows/formats'
import { updateRecord } from '../workspace/record-writer'
import { operation } from './operation'

/** It travels as one command-line argument, and Windows allows 32,767 characters for all of them. */
const DESCRIPTION_LIMIT = 20_000

/** Makes the folder and keeps the description in its record. It runs nothing. */
export const create = operation(
  { description: z.string().trim().min(1, 'describe the feature first').max(DESCRIPTION_LIMIT) },
  async ({ description }, workspace) => {
    const { files } = workspace
    const [container] = SPEC_KIT.containers
    const siblings = SPEC_KIT.containers.flatMap((folder) => files.list(folder)).map(({ name }) => name)
    const path = joinPath(container, newFolderName(siblings, description))
    mkdirSync(files.resolve(container), { recursive: true })
    // Not recursive, so that two callers cannot both get the same folder.
    mkdirSync(files.resolve(path))
    await updateRecord(workspace, { path, project: '', format: SPEC_KIT }, (record) => ({
      ...record,
      request: description,
    }))
    return { path }
  },
)
