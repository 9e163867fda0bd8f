import type { SpecSummary } from '@core/specs/spec'
import {
  CLOSINGS,
  mayClose,
  nextActionOf,
  runningStepOf,
  SIDE_STEP_NAMES,
  SIDE_STEPS,
  sideStepsOf,
  type Closing,
} from '@core/workflows/actions'
import type { Command } from '@renderer/app/features'
import type { MenuItem } from '@renderer/ui/menu'
import { useRuns } from '../runs/store'
import { useOpenSpec } from '../viewer/store'
import { useLifecycle } from './store'

/** Something to do to specs. `prepare` gives the doing of it, or nothing when it does not apply to them. */
interface Action {
  id: string
  label: string
  icon: string
  prepare: (specs: SpecSummary[]) => (() => unknown) | false | '' | null | undefined
}

const runOf = (spec: SpecSummary) => useRuns().latestOf(spec.path)

const isIdle = (spec: SpecSummary) => !useRuns().isBusy(spec.path)

const closingAction = (closing: Closing): Action => ({
  id: closing,
  label: `${CLOSINGS[closing].label}…`,
  icon: CLOSINGS[closing].icon,
  prepare(specs) {
    const fitting = specs.filter((spec) => mayClose(spec, closing) && isIdle(spec))
    return fitting.length > 0 && (() => useLifecycle().confirmClose(fitting, closing))
  },
})

const MENU_ACTIONS: Action[] = [
  {
    id: 'resume',
    label: 'Resume',
    icon: 'debug-continue',
    prepare([spec, other]) {
      const step = spec && !other && isIdle(spec) && (runningStepOf(spec) ?? spec.next)
      return step && (() => useLifecycle().start(spec, step))
    },
  },
  ...(['complete', 'archive', 'reactivate'] as const).map(closingAction),
  {
    id: 'set-status',
    label: 'Set Status…',
    icon: 'milestone',
    prepare: (specs) => () => (useLifecycle().choosingStatus = specs),
  },
  {
    id: 'delete',
    label: 'Delete…',
    icon: 'trash',
    prepare: (specs) => () => useLifecycle().confirmDelete(specs),
  },
]

const FOOTER_ACTIONS: Action[] = [
  {
    id: 'forward',
    label: 'Run the Next Step',
    icon: 'arrow-right',
    prepare([spec]) {
      const forward = spec && nextActionOf(spec, runOf(spec)).forward
      return forward && (() => useLifecycle().start(spec, forward.step))
    },
  },
  {
    id: 'regenerate',
    label: 'Regenerate',
    icon: 'refresh',
    prepare([spec]) {
      const step = spec && nextActionOf(spec, runOf(spec)).regenerate
      return step && (() => useLifecycle().regenerate(spec, step))
    },
  },
  ...SIDE_STEP_NAMES.map((step): Action => ({
    id: step,
    label: SIDE_STEPS[step].label,
    icon: 'checklist',
    prepare: ([spec]) =>
      spec &&
      sideStepsOf(spec, runOf(spec)).some((offered) => offered.step === step) &&
      (() => useLifecycle().startSideStep(spec, step)),
  })),
]

export const lifecycleMenu = (specs: SpecSummary[]): MenuItem[] =>
  MENU_ACTIONS.flatMap(({ id, label, icon, prepare }) => {
    const run = specs.length > 0 && prepare(specs)
    return run ? { label, icon, run, separated: id === 'delete', pickedOnly: id === 'delete' } : []
  })

/** The same actions, and the footer's, on the open spec. */
export function lifecycleCommands(): Command[] {
  const open = useOpenSpec()
  const onOpenSpec = [...FOOTER_ACTIONS, ...MENU_ACTIONS].map(({ id, label, icon, prepare }): Command => {
    const prepared = () => (open.spec && prepare([open.spec])) || undefined
    return {
      id: `lifecycle.${id}`,
      title: `Spec: ${label}`,
      icon,
      available: () => prepared() !== undefined,
      run: () => prepared()?.(),
    }
  })
  const installDriver = () => useLifecycle().installMergeDriver()
  return [
    ...onOpenSpec,
    {
      id: 'lifecycle.merge-driver',
      title: 'Install the Git Merge Driver for Run Records',
      icon: 'git-merge',
      run: installDriver,
    },
  ]
}
