import { describeSpec } from '@core/specs/describe'
import { exportPage } from '../documents/export-page'
import { specNamed } from '../workspace/specs'
import { operation, specName } from './operation'

/** A spec as one self-contained HTML page. */
export const page = operation({ spec: specName }, ({ spec }, workspace) =>
  exportPage(workspace.files, describeSpec(specNamed(workspace, spec))),
)
