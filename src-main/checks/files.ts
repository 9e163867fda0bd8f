import type { Finding } from '@core/checks/finding'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'

/** The documents and records that cannot be read. */
export const checkFiles = (folder: SpecFolder): Finding[] =>
  describeSpec(folder).problems.map((message) => ({
    severity: 'error',
    code: 'SPEC-UNREADABLE',
    path: /^(\S+\.(?:md|json)) /i.exec(message)?.[1] ?? folder.path,
    line: 1,
    message,
  }))
