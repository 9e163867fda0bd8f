import '@fontsource-variable/geist/wght.css'
import '@fontsource-variable/geist/wght-italic.css'
import '@fontsource-variable/geist-mono/wght.css'
import '@vscode/codicons/dist/codicon.css'
import './ui/tokens.css'
import './ui/base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './app/App.vue'
import { useCommands } from './app/commands'
import { features, registerFeatures, type Feature } from './app/features'
import { expectFirstFrame, withinAMoment } from './app/first-frame'
import { useSession } from './app/session'
import { useToasts } from './app/toasts'

registerFeatures(
  Object.values(import.meta.glob<Feature>('./features/*/feature.ts', { eager: true, import: 'default' })),
)

// Asked for now, so that the first frame is not laid out once without them and again with them.
const fonts = ['1em "Geist Variable"', '1em codicon'].map((font) => document.fonts.load(font))

const app = createApp(App).use(createPinia())

// A refusal that no component shows itself ends here, so none is lost.
const { showError } = useToasts()
app.config.errorHandler = showError
window.addEventListener('unhandledrejection', ({ reason }) => showError(reason))

const session = useSession()
await session.start().catch(showError)
const prepared = session.workspace
  ? features.flatMap(({ prepare }) => prepare?.().catch(showError) ?? [])
  : []
const content = withinAMoment([...fonts, ...prepared])
expectFirstFrame([content])
// This makes most of the stores, in time that would be spent waiting.
if (session.workspace) useCommands()
await content
app.mount('#app')
