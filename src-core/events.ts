import type { Pipeline } from './pipelines/pipeline'
import type { Run } from './runs/run'
import type { SpecListPatch } from './specs/spec'

/** What an open folder announces. Each event reaches that folder's window under the same name. */
export interface WorkspaceEvents {
  /** The paths are hints to read again. Null means that anything may have changed. */
  'files.changed': string[] | null
  'specs.changed': SpecListPatch
  /** What this machine keeps of a spec's or a lone document's review has changed. */
  'review.changed': string
  /** What this machine keeps of a spec's acceptance tests has changed, or work on them has begun or ended. */
  'tests.changed': string
  'tests.progress': { spec: string; story: string; progress: string }
  'run.changed': Run
  'pipeline.changed': Pipeline
  /** The prompt went to an editor, and belongs on the clipboard in case it does not arrive. */
  'run.handedOff': { provider: string; prompt: string }
  'terminal.output': { id: string; data: string; position: number }
  'terminal.closed': { id: string }
  /** Something went wrong in the background that a person should know of. */
  'workspace.problem': string
}

/** What the desktop asks of a window. */
export interface WindowEvents extends WorkspaceEvents {
  'window.command': string
  /** The user's settings file has changed. */
  'window.settings': null
  /** Show this workspace-relative document. */
  'window.show': string
  /** Show the spec and the terminal of the run with this id. */
  'window.run': string
}
