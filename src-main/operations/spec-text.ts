import * as z from 'zod'
import { withoutBom } from '@core/documents/lines'
import { specSubject } from '../review/subject'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

/** The source of one of a spec's documents, by default its first. No other file can be named. */
export const read = operation(
  { spec: specName, file: z.string().optional() },
  ({ spec, file }, workspace) => {
    const subject = specSubject(workspace, specNamed(workspace, spec))
    return withoutBom(subject.read(subject.documentNamed(file).file))
  },
)
