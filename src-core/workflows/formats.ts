import type { Workflow } from './workflow'

/** One tool's way of keeping specs on disk. */
export interface Format {
  id: string
  name: string
  /** The folder that the tool puts at the top of a project. */
  marker: string
  /** The folders, relative to a project, whose children are specs. New specs go in the first. */
  containers: [string, ...string[]]
  /** What a title says of the kind of document, which is no part of the spec's name. */
  titleLabel: RegExp
  /** The folder of a spec whose documents define requirements, beside the first step's own. */
  requirementsIn?: string
  /** Files that the tool keeps for itself, which are not for reading. */
  metadata?: string[]
  workflow: Workflow
}

export const SPEC_KIT: Format = {
  id: 'speckit',
  name: 'Spec Kit',
  marker: '.specify',
  containers: ['specs', '.specify/specs'],
  titleLabel:
    /^(?:(?:feature )?spec(?:ification)?|feature(?: #?\d+)?|(?:implementation )?plan|tasks|功能规格(?:说明书?)?|機能仕様書?|기능 명세서?|especifica(?:ção|ción)[^:：]{0,24})(?:\s*[:：]|\s+[—–-]\s|$)/i,
  workflow: {
    name: 'speckit',
    steps: [
      {
        name: 'specify',
        label: 'Spec',
        file: 'spec.md',
        alsoEndsWith: '.spec.md',
        subDocuments: ['checklists'],
      },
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

export const OPEN_SPEC: Format = {
  id: 'openspec',
  name: 'OpenSpec',
  marker: 'openspec',
  containers: ['openspec/changes'],
  titleLabel: /^(?:change proposal|change|proposal|design|tasks|why|变更|提案)(?:\s*[:：]|\s+[—–-]\s|$)/i,
  requirementsIn: 'specs',
  workflow: {
    name: 'openspec',
    steps: [
      { name: 'specify', label: 'Proposal', file: 'proposal.md', subDocuments: ['specs'] },
      { name: 'plan', label: 'Design', file: 'design.md', ownsOtherDocuments: true },
      { name: 'tasks', label: 'Tasks', file: 'tasks.md' },
      { name: 'implement', label: 'Apply' },
    ],
  },
}

const KIRO_LABEL =
  /(?:technical )?(?:requirements?|design)(?: document| specification)?|implementation plan|tasks|需求文档|需求文件|设计文档|要件定義書?|要件(?:ドキュメント|文書)|設計書|요구사항 문서|documento de requisitos/
    .source

const KIRO: Format = {
  id: 'kiro',
  name: 'Kiro',
  marker: '.kiro',
  containers: ['.kiro/specs'],
  titleLabel: new RegExp(
    `^(?:${KIRO_LABEL})(?:\\s*[:：]|\\s+[—–-]\\s|$)|\\s(?:[—–-] )?(?:${KIRO_LABEL})$`,
    'i',
  ),
  metadata: ['spec.json'],
  workflow: {
    name: 'kiro',
    steps: [
      { name: 'specify', label: 'Requirements', file: 'requirements.md' },
      { name: 'plan', label: 'Design', file: 'design.md', ownsOtherDocuments: true },
      { name: 'tasks', label: 'Tasks', file: 'tasks.md' },
      { name: 'implement', label: 'Implement' },
    ],
  },
}

export const FORMATS: Format[] = [SPEC_KIT, OPEN_SPEC, KIRO]
