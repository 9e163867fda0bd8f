import { isMarkdown, nameOf } from '../paths'
import { RECORD_FILE } from '../record/stored'
import { FORMATS, type Format } from '../workflows/formats'
import { mainFileOf } from './documents'

// What the names in a folder say about it. Nothing here reads a file.

const mainFilesIn = ({ workflow }: Format, names: string[]) =>
  workflow.steps.map((step) => mainFileOf(step, names))

/** The format that its place suggests, unless its documents are plainly another's. */
export function formatOf(names: string[], expected: Format): Format {
  const score = (format: Format) => mainFilesIn(format, names).filter(Boolean).length
  if (mainFilesIn(expected, names)[0]) return expected
  return (
    FORMATS.find((format) => mainFilesIn(format, names)[0] && score(format) > score(expected)) ?? expected
  )
}

/** It has a record or a step's own document, which a folder of tests or notes does not. */
export const isPlainlySpec = (names: string[], format: Format): boolean =>
  names.includes(RECORD_FILE) || mainFilesIn(format, names).some(Boolean)

/** A README alone does not count, as a folder of specs often has one. */
export const hasOwnDocuments = (names: string[]): boolean =>
  names.some((name) => name === RECORD_FILE || (isMarkdown(name) && !/^(?:readme|index)\./i.test(name)))

/** Test code, with perhaps a README or a test plan beside it. */
export const holdsTests = (names: string[]): boolean =>
  names.some((name) => !isMarkdown(name) && /[._](?:spec|test|cy)\.(?:[cm]?[jt]sx?|rb|py|go|lua)$/.test(name))

export const isArchive = (folder: string): boolean => /^_?archived?$/i.test(nameOf(folder))

export const isInTestSuite = (folder: string): boolean =>
  /(?:^|\/)(?:tests?|__tests__|e2e|cypress|playwright|fixtures|testdata)(?:\/|$)/i.test(folder)
