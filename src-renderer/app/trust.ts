import { api } from './api'
import { useQuestions } from './questions'
import { useSession } from './session'

/** Whether things may run in the folder. It asks only if the person has not said so before. */
export async function ensureTrust(): Promise<boolean> {
  const session = useSession()
  await session.refresh()
  if (!session.workspace || session.workspace.trusted) return true
  const trusts = await useQuestions().confirm({
    title: `Trust ${session.workspace.name}?`,
    message: `This starts programs in ${session.workspace.root}, where the folder's own settings and hooks can run commands as you. Trust it only if you trust the people who wrote it. Reading and commenting need no trust.`,
    action: 'Trust Folder',
  })
  if (!trusts) return false
  await api.workspace.trust()
  await session.refresh()
  return true
}
