import type { Stage } from '../record/status'

export interface Step {
  name: Stage
  label: string
  /** The document that the step writes. A step without one is an action. */
  file?: string
  /** Without that file, one whose name ends like this is the step's document. */
  alsoEndsWith?: string
  /** Further documents that belong under it: files, or folders of them. */
  subDocuments?: string[]
  /** Documents that no step claims are listed under this one. */
  ownsOtherDocuments?: boolean
}

export interface Workflow {
  name: string
  steps: Step[]
}
