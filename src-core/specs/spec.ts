import type { Question, Requirement } from '../documents/document'
import type { TaskProgress } from '../documents/progress'
import type { RunRecord } from '../record/record'
import type { Stage } from '../record/status'
import type { Format } from '../workflows/formats'
import type { Group, Standing } from '../workflows/standing'

export interface SpecLocation {
  /** The spec's folder. */
  path: string
  /** The folder that agents start in. */
  project: string
  format: Format
  /** It lies in an archive folder, as OpenSpec files a finished change. */
  archived?: boolean
  /** The workflow that it follows while its record names none, where that is not its format's. */
  defaultWorkflow?: string
}

/** A file in a spec's folder, by its path from there. */
export interface SpecFile {
  file: string
  size: number
  modifiedAt: number
  /** When anything about it last changed. Unlike `modifiedAt`, no program can set it back. */
  changedAt?: number
}

/** A spec's folder as the rules see it. `read` throws a refusal for a file that is not readable text. */
export interface SpecFolder extends SpecLocation {
  files: SpecFile[]
  read: (file: string) => string
  /** Missing or zero where the file system does not keep it. */
  createdAt?: number
  /** Why its files could not be listed. */
  problem?: string
}

/** A spec's row in a list. It is what the cache holds. */
export interface SpecSummary extends Standing {
  path: string
  project: string
  format: string
  number: string | null
  title: string
  tasks: TaskProgress
  openQuestions: number
  pendingComments: number
  /** Someone has begun to sign its requirements off. */
  hasSignOff: boolean
  /** The task under way, and when the record last spoke of a task. */
  currentTask: { id: string; at: number } | null
  steps: SpecStep[]
  createdAt: number
  modifiedAt: number
  /** Why some of its files could not be read. */
  problems: string[]
}

export interface SpecDocument {
  file: string
  label: string
  /** It is not Markdown, such as a contract in YAML: it is shown as code, and takes no comments. */
  readOnly?: true
}

export interface SpecStep {
  name: string
  label: string
  /** The stage that a step of another name stands for. */
  standsFor?: Stage
  done: boolean
  /** The step's own document as it is named on disk, or null while there is none. */
  file: string | null
  /** The name that its document has or will have. An action has none. */
  expectedFile: string | null
  /** The document is there and is more than a template. */
  written: boolean
  subDocuments: SpecDocument[]
}

export interface Spec extends SpecSummary {
  branch: string | null
  /** With the document that defines each: in OpenSpec that is a delta, not the proposal. */
  requirements: (Requirement & { file: string })[]
  questions: Question[]
  record: RunRecord | null
}

export interface SpecListPatch {
  changed: SpecSummary[]
  removed: string[]
  /** More is still to be read, so the list may be short. */
  scanning: boolean
  /** How many specs the whole list has, once the folder has been surveyed. */
  expected: number | null
  /** What was left out and why. */
  skipped: string[]
}

/** How many specs a group has in one project. */
export interface Tally {
  group: Group
  project: string
  count: number
}

/** The first rows of the list, as a patch to an empty one. */
export interface SpecListOpening extends SpecListPatch {
  /** The counts of the list as it last was. They stand in while the rest is checked. */
  tally: Tally[] | null
}
