import type { Outcome } from './outcome'
import type { Report } from './report'

/** What the rules may ask about the project that a test runs in. */
export interface Project {
  /** A file's text by its path from the project, or null. */
  read: (path: string) => string | null
  /** Whether the project has, or its spec plans, a file or a folder of this name. */
  owns: (name: string) => boolean
}

export interface Ran {
  exitCode: number
  timedOut: boolean
  output: string
  /** What it wrote to the report file. */
  report: string | null
}

/** A test's file, in its project. */
export interface Subject {
  path: string
  project: Project
}

export interface Runner {
  name: string
  /** Matches a command line that starts it. */
  command: RegExp
  /** Where a test goes and what runs it alone, or null when the project does not use this runner. */
  usage: (project: Project) => { path: string; argv: string[]; advice: string } | null
  /** What makes it write a report. */
  reporting: (file: string, command: string) => { flags?: string[]; env?: Record<string, string> }
  /** Its report file first, and else what it printed. */
  read: (ran: Ran, subject: Subject) => Report
  /** The kind of one error, or null when it is of no known kind. */
  kindOf: (error: string, subject: Subject) => Outcome | null
  /** Its output for a person, where it prints for a machine. */
  readable?: (output: string) => string
}
