import type { SpecSummary } from '@core/specs/spec'
import { worktreeNameOf } from '@core/worktrees/worktree'
import type { Feature } from '@renderer/app/features'
import { useSession } from '@renderer/app/session'
import { useOpenSpec } from '../viewer/store'
import { discardWorktree, mergeWorktree, moveToWorktree } from './actions'
import WorktreeNotice from './WorktreeNotice.vue'

const hasOne = ({ path }: SpecSummary) => worktreeNameOf(path) !== null
const canHaveOne = (spec: SpecSummary) =>
  !hasOne(spec) && spec.group === 'active' && Boolean(useSession().workspace?.branch)

const ACTIONS = [
  {
    id: 'worktrees.create',
    label: 'Move to Its Own Worktree…',
    icon: 'git-branch',
    fits: canHaveOne,
    act: moveToWorktree,
  },
  {
    id: 'worktrees.merge',
    label: 'Merge Worktree Back…',
    icon: 'git-merge',
    fits: hasOne,
    act: mergeWorktree,
  },
  {
    id: 'worktrees.discard',
    label: 'Discard Worktree…',
    icon: 'discard',
    fits: hasOne,
    act: discardWorktree,
  },
]

export default {
  regions: [{ region: 'spec.notices', order: 10, component: WorktreeNotice }],
  specMenu: ([spec, ...others]) =>
    spec && others.length === 0
      ? ACTIONS.filter(({ fits }) => fits(spec)).map(({ label, icon, act }) => ({
          label,
          icon,
          run: () => act(spec),
        }))
      : [],
  commands() {
    const open = useOpenSpec()
    return ACTIONS.map(({ id, label, icon, fits, act }) => ({
      id,
      title: label,
      icon,
      available: () => open.spec !== undefined && fits(open.spec),
      run: () => open.spec && act(open.spec),
    }))
  },
} satisfies Feature
