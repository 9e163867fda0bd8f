import type { SpecSummary } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useQuestions } from '@renderer/app/questions'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'
import { useSpecs } from '../specs/store'

export async function moveToWorktree({ path: spec, title }: SpecSummary): Promise<void> {
  if (!(await ensureTrust())) return
  const { base, files } = await api.worktrees.preview({ spec })
  const agrees = await useQuestions().confirm({
    title: `Give ${title} its own worktree?`,
    message: `Its agents will work in a separate checkout, on a new branch from ${base}. Your other uncommitted work, and ignored files such as installed packages, stay here.`,
    lists: { [`Committed on ${base} first`]: files },
    action: 'Create Worktree',
  })
  if (agrees) useSpecs().open((await api.worktrees.create({ spec, agreed: files })).path)
}

export async function mergeWorktree({ path: spec, title }: SpecSummary): Promise<void> {
  if (!(await ensureTrust())) return
  const { base, uncommitted, commits, ignored } = await api.worktrees.holdings({ spec })
  const agrees = await useQuestions().confirm({
    title: `Merge ${title} into ${base}?`,
    message: `The worktree and its branch are then removed. If there is a conflict, ${base} stays as it is.`,
    lists: { Commits: commits, 'Committed first': uncommitted, 'Ignored by git, and deleted': ignored },
    action: 'Merge',
  })
  if (!agrees) return
  useSpecs().open((await api.worktrees.merge({ spec, agreed: [...uncommitted, ...ignored] })).path)
  useToasts().show({ message: `Merged ${title} into ${base}.` })
}

export async function discardWorktree({ path: spec, title }: SpecSummary): Promise<void> {
  if (!(await ensureTrust())) return
  const { uncommitted, commits, ignored } = await api.worktrees.holdings({ spec })
  const agreed = [...uncommitted, ...commits, ...ignored]
  const agrees = await useQuestions().confirm({
    title: `Discard the worktree of ${title}?`,
    message: `The spec goes back to how it was before. ${agreed.length > 0 ? 'This work is lost for good.' : 'The worktree holds no work.'}`,
    lists: { Commits: commits, 'Not committed': uncommitted, 'Ignored by git': ignored },
    action: 'Discard',
  })
  if (agrees) useSpecs().open((await api.worktrees.discard({ spec, agreed })).path)
}
