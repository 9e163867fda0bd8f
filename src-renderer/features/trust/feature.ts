import { api } from '@renderer/app/api'
import type { Feature } from '@renderer/app/features'
import { useSession } from '@renderer/app/session'
import { useToasts } from '@renderer/app/toasts'
import { ensureTrust } from '@renderer/app/trust'

export default {
  commands: () => [
    {
      id: 'trust.give',
      title: 'Trust This Folder…',
      icon: 'workspace-trusted',
      async run() {
        if (await ensureTrust())
          useToasts().show({ message: 'This folder is trusted, with every command that it names.' })
      },
    },
    {
      id: 'trust.withdraw',
      title: 'Withdraw Trust',
      icon: 'workspace-untrusted',
      async run() {
        await api.trust.withdraw()
        await useSession().refresh()
        useToasts().show({ message: 'Nothing more starts in this folder until you trust it again.' })
      },
    },
  ],
} satisfies Feature
