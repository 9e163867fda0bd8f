import type { Settings } from '@core/settings/schema'
import { claude } from './claude'
import { codex } from './codex'
import { copilot } from './copilot'
import { gemini } from './gemini'
import { HAND_OFFS } from './hand-offs'
import { opencode } from './opencode'
import { antigravity, customProvider, wibey } from './plain'
import type { Provider } from './provider'
import { qwen } from './qwen'

const BUILT_IN = [claude, codex, gemini, copilot, qwen, opencode, wibey, antigravity, ...HAND_OFFS]

/** The user's own come first, and one of them may take a built-in one's id. */
export const providersIn = ({ customProviders }: Settings): Provider[] => [
  ...customProviders.map(customProvider),
  ...BUILT_IN.filter(({ id }) => !customProviders.some((custom) => custom.id === id)),
]
