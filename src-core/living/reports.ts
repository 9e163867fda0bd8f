import type { Capability, Layout } from './capability'
import type { Fault } from './delta'
import type { RequirementChange } from './fold'

// What the operations answer with.

export interface CapabilitySummary extends Capability {
  title: string
  exists: boolean
  draft: boolean
  requirements: number
  scenarios: number
  /** The tiers that are on disk. */
  tiers: { id: string; label: string; path: string }[]
  /** Null with no coverage file. */
  coverage: { covered: number; total: number } | null
  problem: string | null
}

export interface LivingList {
  state: 'on' | 'off' | 'absent' | 'unreadable'
  layout: Layout
  capabilities: CapabilitySummary[]
  problems: string[]
}

export interface Drift {
  name: string
  spec: string
  /** The last commit that changed the spec. */
  commit: string
  /** `tracked` is a file that a feature's record accounts for. */
  drifted: { file: string; severity: 'tracked' | 'unspeced'; feature: string | null }[]
  /** The spec has edits that are not committed yet. */
  specEdited: boolean
  inSync: boolean
}

export interface DriftReport {
  capabilities: Drift[]
  skipped: { name: string; spec: string; reason: string }[]
}

export interface CapabilityFold {
  name: string
  /** Null for a capability that is not known. */
  spec: string | null
  /** The file that holds the delta. */
  source: string
  state: 'changed' | 'unchanged' | 'refused'
  changes: RequirementChange[]
  faults: Fault[]
  /** Other open specs that change the same requirements. */
  overlaps: { requirement: string; line: number; spec: string }[]
}

export interface FoldReport {
  spec: string
  capabilities: CapabilityFold[]
  /** Where an OpenSpec change is filed by the fold. */
  archive: string | null
  /** Why nothing at all is written. */
  blocked: string | null
  written: boolean
  canUndo: boolean
}

export const isRefused = ({ blocked, capabilities }: FoldReport): boolean =>
  blocked !== null || capabilities.some(({ state }) => state === 'refused')

export const wouldWrite = ({ blocked, archive, capabilities }: FoldReport): boolean =>
  blocked === null && (archive !== null || capabilities.some(({ state }) => state === 'changed'))

/** The code of the one fault that a person may overrule. */
export const STALE = 'changed-since-delta'
