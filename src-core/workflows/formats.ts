import type { Workflow } from './workflow'

/** One tool's way of keeping specs on disk. */
export interface Format {
  id: string
  name: string
  /** The folders, relative to a project, whose children are specs. New specs go in the first. */
  containers: [string, ...string[]]
  workflow: Workflow
}

export const SPEC_KIT: Format = {
  id: 'speckit',
  name: 'Spec Kit',
  containers: ['specs', '.specify/specs'],
  workflow: {
    name: 'speckit',
    steps: [
      { name: 'specify', label: 'Spec', file: 'spec.md', subDocuments: ['checklists'] },
      {
        name: 'plan',
        label: 'Plan',
        file: 'plan.md',
        subDocuments: ['research.md', 'data-model.md', 'quickstart.md', 'contracts'],
        ownsOtherDocuments: true,
      },
      { name: 'tasks', label: 'Tasks', file: 'tasks.md' },
      { name: 'implement', label: 'Implement' },
    ],
  },
}

export const FORMATS: Format[] = [SPEC_KIT]
