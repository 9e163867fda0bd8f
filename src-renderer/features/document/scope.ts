import type { SteeringFile } from '@core/steering/tree'
import { api, urgently } from '@renderer/app/api'

/** Whether a path is in the open folder, or is one of the user's own steering files in their home. */
export type Scope = SteeringFile['scope']

export const documentsIn = (scope?: Scope) => (scope === 'user' ? urgently.userFiles : urgently.documents)

export const editingIn = (scope?: Scope) => (scope === 'user' ? api.userFiles : api.editing)
