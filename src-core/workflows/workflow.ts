import { isStage, STAGES, type Stage } from '../record/status'

export interface Step {
  name: string
  label: string
  /** The stage that a step of another name stands for, as `apply` does for implement. */
  standsFor?: Stage
  /** The document that the step writes. A step without one is an action. */
  file?: string
  /** Without that file, one whose name ends like this is the step's document. */
  alsoEndsWith?: string
  /** Further documents that belong under it: files, or folders of them. */
  subDocuments?: string[]
  /** Documents that no step claims are listed under this one. */
  ownsOtherDocuments?: boolean
}

/** What a list needs of a workflow: its steps and their documents. */
export interface Workflow {
  name: string
  steps: Step[]
}

type Named = Pick<Step, 'name' | 'standsFor'>

export const stageOfStep = ({ name, standsFor }: Named): Stage | undefined =>
  isStage(name) ? name : standsFor

/** The step that does a stage's work, whatever it is called. */
export const stepFor = <One extends Named>(steps: One[], stage: Stage | undefined): One | undefined =>
  stage && steps.find((step) => stageOfStep(step) === stage)

/** The four stages in their order, of which the status alone tells how far a spec is. */
export const isUsual = (steps: Named[]): boolean => String(steps.map(({ name }) => name)) === String(STAGES)

/** Whether this is the step that writes the code, whatever it is called. */
export const isImplementing = (steps: Named[], name: string | null): boolean =>
  name === 'implement' || stepFor(steps, 'implement')?.name === name
