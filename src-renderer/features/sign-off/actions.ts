import type { SignOff } from '@core/review/sign-off'
import type { Command } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import { useSignOff } from './store'

interface RowAction {
  id: string
  label: string
  icon: string
  key: string
  applies: (one: SignOff) => boolean
  run: (one: SignOff) => unknown
}

/** What can be done to a requirement, from its menu, the palette or one key. */
export function rowActions(): RowAction[] {
  const signOff = useSignOff()
  return [
    {
      id: 'approve',
      label: 'Approve',
      icon: 'pass',
      key: 'A',
      applies: ({ state, questions }) => signOff.canDecide && state !== 'approved' && questions.length === 0,
      run: signOff.approve,
    },
    {
      id: 'answer',
      label: 'Answer',
      icon: 'question',
      key: 'Q',
      applies: ({ questions }) => signOff.canEdit && questions.length > 0,
      run: ({ questions: [id = ''] }) => (signOff.editor = { kind: 'answer', id }),
    },
    {
      id: 'request',
      label: 'Request a Change',
      icon: 'request-changes',
      key: 'R',
      applies: () => signOff.canDecide,
      run: ({ id }) => (signOff.editor = { kind: 'request', id }),
    },
    {
      id: 'edit',
      label: 'Reword',
      icon: 'edit',
      key: 'E',
      applies: () => signOff.canEdit,
      run: ({ id }) => (signOff.editor = { kind: 'edit', id }),
    },
    {
      id: 'clear',
      label: 'Clear Decision',
      icon: 'discard',
      key: 'X',
      applies: ({ decision }) => signOff.canDecide && decision !== null,
      run: signOff.clear,
    },
  ]
}

export function signOffCommands(): Command[] {
  const signOff = useSignOff()
  const isReading = () => signOff.requirements.some(({ file }) => file === useOpenSpec().part)
  return [
    {
      id: 'review.next',
      title: 'Next Requirement',
      icon: 'arrow-down',
      shortcut: 'J',
      available: isReading,
      run: () => signOff.move(1),
    },
    {
      id: 'review.previous',
      title: 'Previous Requirement',
      icon: 'arrow-up',
      shortcut: 'K',
      available: isReading,
      run: () => signOff.move(-1),
    },
    {
      id: 'review.approve-rest',
      title: 'Approve the Rest',
      icon: 'check-all',
      shortcut: 'Shift+A',
      available: () => isReading() && signOff.canDecide && signOff.rest.length > 0,
      run: signOff.approveRest,
    },
    {
      id: 'review.questions',
      title: 'Show Open Questions',
      icon: 'question',
      available: () => signOff.questions.length > 0,
      run: () => useOpenSpec().show('questions'),
    },
    ...rowActions().map(({ id, label, icon, key, applies, run }) => ({
      id: `review.${id}`,
      title: `Requirement: ${label}`,
      icon,
      shortcut: key,
      available: () => signOff.current !== undefined && applies(signOff.current),
      run: () => signOff.current && run(signOff.current),
    })),
  ]
}
