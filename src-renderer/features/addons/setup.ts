import { joinPath } from '@core/paths'
import { api } from '@renderer/app/api'
import { useLiveQuery } from '@renderer/app/live-query'
import { useNavigation } from '@renderer/app/navigation'
import { useCurrent } from '../current/store'

export const showSpecKit = (): void => useNavigation().go({ page: 'spec-kit' })

/** How the project that was last looked at has Spec Kit, kept up with its files. */
export function useSetup() {
  const current = useCurrent()
  return useLiveQuery(
    () => joinPath(current.project, '.specify'),
    () => api.addons.describe({ project: current.project }),
  )
}
