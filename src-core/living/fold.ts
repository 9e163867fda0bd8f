import { titleFromName, type Capability, type Dialect } from './capability'
import { headingFor, type Delta, type Fault, type Operation, type Verb } from './delta'
import {
  LABEL,
  looseName,
  quoted,
  readLivingSpec,
  repeated,
  REQUIREMENTS_TITLE,
  TOUCHES,
  type LivingRequirement,
  type LivingSpec,
} from './living-spec'
import { rewrite, type Slot } from './rewrite'
import { bodyOf, sectionTitled } from './sections'
import { faultsWithin } from './validate'

/** What an operation does to a requirement. Before and after are equal when it is folded already. */
export interface RequirementChange {
  verb: Verb
  name: string
  /** Its name in the living spec before the fold. */
  formerName: string
  /** In the delta's file. */
  line: number
  endLine: number
  before: string
  after: string
}

export interface Folded {
  /** Null for no file. With a fault it is the text that went in. */
  text: string | null
  changes: RequirementChange[]
  faults: Fault[]
}

type Target = Pick<Capability, 'name' | 'dialect' | 'retire'>
type Step = Operation & {
  /** It was removed and added, so it may drop scenarios. */
  replaces?: boolean
  /** A later rename in a chain, whose old name the living spec need not have. */
  isLink?: boolean
}

const ORDER: Verb[] = ['renamed', 'removed', 'modified', 'added']

/** Merges a delta into a living spec. All of it goes in, or none. */
export function foldDelta(text: string | null, delta: Delta, target: Target): Folded {
  const { dialect } = target
  const source = text?.trim() ? text : skeleton(target, delta)
  const spec = readLivingSpec(source, dialect)
  const steps: Step[] = dialect === 'companion' ? byFinalNames(delta.operations) : delta.operations
  const merge = new Merge(spec.requirements, dialect)
  for (const verb of ORDER) for (const step of steps) if (step.verb === verb) merge.apply(step)

  const faults = [
    ...delta.faults,
    ...faultsWithin(
      steps.filter(({ isLink }) => !isLink),
      dialect,
    ),
    ...merge.faults,
  ]
  const refuse = (code: string, message: string) => faults.push({ code, line: delta.line, message })
  for (const problem of problemsOfLivingSpec(spec, dialect)) refuse('malformed-living-spec', problem)
  const changed = merge.changes.some(({ before, after }) => before !== after)
  const emptied = changed && merge.slots.every((slot) => slot.text === null)
  if (emptied && !target.retire) {
    const key =
      dialect === 'openspec'
        ? '`retire_capabilities: true` in .openspec.yaml'
        : '`retire: true` in the registry'
    refuse('last-requirement', `This would leave no requirement. To mean that, set ${key}.`)
  }
  const retired = emptied && dialect === 'openspec'
  if (retired && target.retire && holdsMore(spec))
    refuse(
      'last-requirement',
      'Retiring would delete the file, which holds more than a purpose and requirements.',
    )

  const { changes } = merge
  if (faults.length > 0 || !changed) return { text, changes, faults }
  return { text: retired ? null : rewrite(source, spec, merge.slots), changes, faults }
}

function skeleton({ name, dialect }: Target, { purpose }: Delta): string {
  if (dialect === 'companion') return `# ${titleFromName(name)} — Living Spec\n\n## Requirements\n`
  return `# ${name} Specification\n\n## Purpose\n${purpose || 'TBD - say what this capability is for.'}\n\n## Requirements\n`
}

/** Companion lets a delta use any of a requirement's names, and remove and add one name to replace it whole. */
function byFinalNames(operations: Operation[]): Step[] {
  const renames = new Map(operations.flatMap(({ name, to }) => (to ? [[name, to] as const] : [])))
  const namesOf = (verb: Verb) =>
    new Set(operations.filter((one) => one.verb === verb).map(({ name }) => name))
  const [added, removed, newNames] = [namesOf('added'), namesOf('removed'), new Set(renames.values())]
  const finalName = (name: string) => {
    const chain = new Set([name])
    // A cycle ends where it began, and is refused as a name that is taken.
    for (let next = renames.get(name); next !== undefined; next = renames.get(next)) {
      if (chain.has(next)) return next
      chain.add(next)
    }
    return [...chain].at(-1) ?? name
  }
  return operations.flatMap((operation): Step[] => {
    const { verb, name, text } = operation
    const final = finalName(name)
    if (verb === 'renamed') return [{ ...operation, to: final, isLink: newNames.has(name) }]
    if (verb === 'removed') return added.has(name) ? [] : [operation]
    const renamed =
      final === name ? operation : { ...operation, name: final, text: withHeading(text, final, 'companion') }
    return verb === 'added' && removed.has(name)
      ? [{ ...renamed, verb: 'modified', replaces: true }]
      : [renamed]
  })
}

const withHeading = (text: string, name: string, dialect: Dialect) =>
  text.replace(/^.*/, () => headingFor(name, dialect))

class Merge {
  readonly slots: Slot[]
  readonly changes: RequirementChange[] = []
  readonly faults: Fault[] = []
  private readonly byName = new Map<string, Slot>()
  private readonly byLooseName = new Map<string, string>()

  constructor(
    requirements: LivingRequirement[],
    private readonly dialect: Dialect,
  ) {
    this.slots = requirements.map((original) => this.name(original.name, { original, text: original.text }))
  }

  apply(step: Step): void {
    const slot = this.byName.get(step.name)
    const before = slot?.text ?? ''
    const near = slot ? undefined : this.nearly(step.name, step.to)
    if (near)
      this.refuse(step, 'heading-near-existing', `is spelt ${quoted([near])} in the living spec. Use that.`)
    const after = this[step.verb](step, slot)
    const { verb, name, to = name, line, endLine } = step
    this.changes.push({
      verb,
      name: to,
      formerName: slot?.original?.name ?? name,
      line,
      endLine,
      before,
      after,
    })
  }

  private renamed(step: Step, slot?: Slot): string {
    const { name, to = name } = step
    const taken = this.byName.has(to)
    if (!slot && !taken && !step.isLink)
      this.refuse(step, 'delta-heading-not-found', 'is not in the living spec, so it cannot be renamed.')
    if (!slot) return ''
    if (taken || this.nearly(to, name))
      this.refuse(step, 'duplicate-requirement', `cannot become ${quoted([to])}: that name is taken.`)
    this.byName.delete(name)
    return (this.name(to, slot).text = withHeading(slot.text ?? '', to, this.dialect))
  }

  private removed({ name }: Step, slot?: Slot): string {
    if (slot) slot.text = null
    this.byName.delete(name)
    return ''
  }

  private modified(step: Step, slot?: Slot): string {
    if (!slot?.original) {
      if (this.dialect === 'companion') return this.added(step, slot)
      this.refuse(
        step,
        'delta-heading-not-found',
        'is not in the living spec. To add it, put it under ADDED.',
      )
      return step.text
    }
    const dropped = step.replaces ? [] : droppedScenarios(slot.original, step)
    if (dropped.length > 0)
      this.refuse(
        step,
        'dropped-scenario',
        `would lose the scenario ${quoted(dropped)}. Restate it in the delta.`,
      )
    return (slot.text = this.dialect === 'companion' ? withKeptMarkers(slot.original, step) : step.text)
  }

  private added(step: Step, slot?: Slot): string {
    if (!slot) this.slots.push(this.name(step.name, { text: step.text }))
    else if (slot.text !== step.text)
      this.refuse(
        step,
        'already-exists',
        'is in the living spec with other words. To change it, put it under MODIFIED.',
      )
    return step.text
  }

  private name(name: string, slot: Slot): Slot {
    this.byName.set(name, slot)
    this.byLooseName.set(looseName(name), name)
    return slot
  }

  /** A present name that differs only in case or spacing. */
  private nearly(name: string, except?: string): string | undefined {
    const near = this.byLooseName.get(looseName(name))
    return near !== undefined && near !== except && this.byName.has(near) ? near : undefined
  }

  private refuse({ name, line }: Step, code: string, rest: string): void {
    this.faults.push({ code, line, message: `${quoted([name])} ${rest}` })
  }
}

/** A name that comes twice must be restated twice. */
function droppedScenarios(current: LivingRequirement, restated: LivingRequirement): string[] {
  const left = restated.scenarios.map(({ name }) => name)
  const dropped: string[] = []
  for (const { name } of current.scenarios) {
    if (left.includes(name)) left.splice(left.indexOf(name), 1)
    else dropped.push(name)
  }
  return dropped
}

/** Which files a requirement describes, and what it aligns with, outlive a new wording. */
function withKeptMarkers(current: LivingRequirement, restated: LivingRequirement): string {
  const [heading = '', ...body] = restated.text.split('\n')
  const aligns = current.text
    .split('\n')
    .filter((line) => /^<!--\s*aligns:/.test(line) && !body.includes(line))
  if (aligns.length === 0 && current.touches.every((glob) => restated.touches.includes(glob)))
    return restated.text
  const globs = [...new Set([...restated.touches, ...current.touches])]
  const touches = globs.length > 0 ? [`<!-- touches: ${globs.join(', ')} -->`] : []
  return [heading, ...touches, ...aligns, ...body.filter((line) => !TOUCHES.test(line))].join('\n')
}

export function problemsOfLivingSpec({ outline, requirements }: LivingSpec, dialect: Dialect): string[] {
  const twice = repeated(requirements.map(({ name }) => name))
  const inside = sectionTitled(outline, REQUIREMENTS_TITLE)?.children.filter(({ title }) => LABEL.test(title))
  const lines = new Set(inside?.map(({ line }) => line))
  const strays = dialect === 'openspec' ? requirements.filter(({ line }) => !lines.has(line)) : []
  return [
    outline.unclosed && 'The living spec leaves a code fence or comment open. Close it first.',
    twice.length > 0 && `The living spec has ${quoted(twice)} twice. Keep one.`,
    strays.length > 0 &&
      `OpenSpec needs \`### Requirement: <name>\` under \`## Requirements\`, and the living spec has ${quoted(strays.map(({ name }) => name))} otherwise.`,
  ].filter((problem) => problem !== false)
}

function holdsMore({ outline, requirements }: LivingSpec): boolean {
  const purpose = sectionTitled(outline, /^purpose$/i)
  const frame = [outline.sections[0], purpose, sectionTitled(outline, REQUIREMENTS_TITLE)]
  const filled = (text: string) => text.split('\n').filter((line) => line.trim()).length
  const known = [purpose ? bodyOf(outline, purpose) : '', ...requirements.map(({ text }) => text)]
  return filled(outline.lines.join('\n')) > filled(known.join('\n')) + new Set(frame.filter(Boolean)).size
}
