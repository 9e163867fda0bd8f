import { groupBy } from '@core/groups'
import { api } from './api'
import { useQuestions } from './questions'
import { useSession } from './session'

/** Whether things may run in the folder. It asks the first time, and again when the folder names a new command. */
export async function ensureTrust(): Promise<boolean> {
  const session = useSession()
  const [{ root, isFirst, commands }] = await Promise.all([api.trust.review(), session.refresh()])
  if (!isFirst && commands.length === 0) return true
  const name = session.workspace?.name
  const bySource = [...groupBy(commands, ({ source }) => source)]
  const trusts = await useQuestions().confirm({
    title: isFirst ? `Trust ${name}?` : `Trust the new commands in ${name}?`,
    message: isFirst
      ? `This starts programs in ${root}, where the folder's own settings and hooks can run commands as you. Trust it only if you trust the people who wrote it. Reading and commenting need no trust.`
      : 'These are new or have changed since you trusted the folder. They can run as you, so go on only if you know where they came from.',
    commands: bySource.map(([source, found]) => [source, found.map(({ text }) => text)]),
    action: 'Trust Folder',
  })
  if (!trusts) return false
  await api.trust.give({ shown: commands.map(({ id }) => id) })
  await session.refresh()
  return true
}
