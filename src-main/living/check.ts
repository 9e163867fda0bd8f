import type { Finding, Severity } from '@core/checks/finding'
import { groupBy } from '@core/groups'
import { tierPath, type Capability } from '@core/living/capability'
import { problemsOfLivingSpec } from '@core/living/fold'
import { quoted } from '@core/living/living-spec'
import { recordedIn } from '@core/living/recorded'
import { STALE, type CapabilityFold } from '@core/living/reports'
import { halfScenarios } from '@core/living/validate'
import { isClosed } from '@core/record/status'
import { messageOf, outcomeOf } from '@core/refusal'
import { describeSpec, storedRecordOf } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { plural } from '@core/words'
import type { WorkspaceFiles } from '../workspace/files'
import type { Workspace } from '../workspace/workspace'
import { cataloguesOf, livingSpecOf } from './catalogue'
import { deltasOf, isArchivedChange } from './deltas'
import { driftOf } from './drift'
import { FoldPlanner } from './planner'
import { coverageFor } from './summaries'

const finding = (severity: Severity, code: string, path: string, line: number, message: string): Finding => ({
  severity,
  code: `LIVING-${code.toUpperCase()}`,
  path,
  line,
  message,
})

/** The registry, each living spec, its coverage and its drift. Drift is only ever a warning. */
export async function checkLivingSpecs(workspace: Workspace): Promise<Finding[]> {
  const { files } = workspace
  const catalogues = cataloguesOf(files)
  const capabilities = catalogues.flatMap((catalogue) => catalogue.capabilities)
  const findings = [
    ...catalogues.flatMap(({ problems }) =>
      problems.map(({ severity, path, message }) => finding(severity, 'registry', path, 1, message)),
    ),
    ...capabilities.flatMap((capability) => checkCapability(files, capability)),
  ]
  if (capabilities.length === 0) return findings

  const drift = await driftOf(workspace)
  for (const { name, spec, drifted } of drift.capabilities.filter(({ inSync }) => !inSync)) {
    const message = `${plural(drifted.length, 'file')} changed since this spec did. \`specdesk living drift ${name}\` lists them.`
    findings.push(finding('warning', 'drift', spec, 1, message))
  }
  const tied = new Set(capabilities.filter(({ registered }) => registered).map(({ spec }) => spec))
  const skipped = drift.skipped.filter(({ spec }) => tied.has(spec))
  for (const [reason, specs] of groupBy(skipped, (one) => one.reason)) {
    const message = `Drift was skipped for ${plural(specs.length, 'living spec')}. ${reason}`
    findings.push(finding('info', 'drift-skipped', specs[0]?.spec ?? '', 1, message))
  }
  return findings
}

function checkCapability(files: WorkspaceFiles, capability: Capability): Finding[] {
  const { spec: path, dialect } = capability
  try {
    if (!files.stat(path))
      return [
        finding(
          'info',
          'not-created',
          path,
          1,
          `${capability.name} is registered, but its spec is not written yet.`,
        ),
      ]
    const spec = livingSpecOf(files, capability)
    const missing = coverageFor(files, capability, spec).flatMap(({ tests }) =>
      tests.filter(({ exists }) => !exists),
    )
    return [
      ...problemsOfLivingSpec(spec, dialect).map((message) =>
        finding('error', 'malformed-spec', path, 1, message),
      ),
      ...(dialect === 'companion' ? spec.requirements : [])
        .flatMap(halfScenarios)
        .map(({ code, line, message }) => finding('warning', code, path, line, message)),
      ...spec.requirements
        .filter(({ scenarios }) => scenarios.length === 0)
        .map(({ name, line }) =>
          finding(
            'warning',
            'requirement-without-scenario',
            path,
            line,
            `${quoted([name])} has no scenario.`,
          ),
        ),
      ...(spec.draft
        ? [
            finding(
              'warning',
              'draft-unreviewed',
              path,
              1,
              'This is a draft that nobody has reviewed. Remove its [DRAFT] line once you have.',
            ),
          ]
        : []),
      ...missing.map(({ reference, line }) =>
        finding(
          'warning',
          'missing-test',
          tierPath(path, 'coverage'),
          line,
          `There is no test ${reference}.`,
        ),
      ),
    ]
  } catch (error) {
    return [finding('error', 'unreadable', path, 1, messageOf(error))]
  }
}

/** What would stop each open spec's fold, and which finished ones were never folded. */
export async function checkDeltas(folders: SpecFolder[], workspace: Workspace): Promise<Finding[]> {
  const planner = new FoldPlanner(workspace)
  async function check(folder: SpecFolder): Promise<Finding[]> {
    if (isArchivedChange(folder) || deltasOf(folder).length === 0) return []
    const { status } = describeSpec(folder)
    const { synced } = recordedIn(storedRecordOf(folder))
    if (status === 'archived' || (isClosed(status) && synced.length > 0)) return []
    const pending = (await planner.plan(folder)).report.capabilities.filter(
      ({ name, state }) => state !== 'unchanged' && !synced.includes(name),
    )
    if (!isClosed(status)) return pending.flatMap(findingsOfFold)
    return pending.map(({ name, source }) =>
      finding(
        'warning',
        'not-folded',
        source,
        1,
        `This spec is complete, but its delta for ${name} is not folded.`,
      ),
    )
  }
  const findings: Finding[] = []
  for (const folder of folders) {
    const outcome = await outcomeOf(() => check(folder))
    findings.push(
      ...(outcome.ok
        ? outcome.value
        : [
            finding(
              'warning',
              'unreadable',
              folder.path,
              1,
              `Its deltas were not checked: ${outcome.message}`,
            ),
          ]),
    )
  }
  return findings
}

const findingsOfFold = ({ name, source, faults, overlaps }: CapabilityFold): Finding[] => [
  ...faults.map(({ code, line, message }) =>
    finding(
      code === STALE || code === 'living-specs-off' ? 'warning' : 'error',
      code,
      source,
      line,
      `${name}: ${message}`,
    ),
  ),
  ...overlaps.map(({ requirement, line, spec }) =>
    finding(
      'warning',
      'overlap',
      source,
      line,
      `${spec} also changes ${quoted([requirement])} in ${name}. The second to fold must take in the first.`,
    ),
  ),
]
