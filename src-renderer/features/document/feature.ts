import { api } from '@renderer/app/api'
import type { Command, Feature } from '@renderer/app/features'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import FilePage from './FilePage.vue'
import ReferenceCard from './ReferenceCard.vue'
import { useReader } from './store'

const MOUSE_BACK = 3
const MOUSE_FORWARD = 4

function documentCommands(): Command[] {
  const reader = useReader()
  const isReading = () => reader.shown?.editing === false
  const isShown = () => reader.shown !== undefined
  const path = () => reader.shown?.path ?? ''
  return [
    {
      id: 'document.edit',
      title: 'Edit Document',
      icon: 'edit',
      shortcut: 'Mod+E',
      available: () => isReading() && reader.shown?.canEdit === true,
      run: () => reader.shown?.edit(),
    },
    {
      id: 'document.find',
      title: 'Find in Page',
      icon: 'search',
      shortcut: 'Mod+F',
      available: isReading,
      run: () => reader.shown?.find(),
    },
    {
      id: 'document.outline',
      title: 'Toggle Subsections in Outline',
      icon: 'list-tree',
      available: isReading,
      run: () => (reader.outlineHasSubsections = !reader.outlineHasSubsections),
    },
    {
      id: 'document.open-in-editor',
      title: 'Open Document in Editor',
      icon: 'go-to-file',
      available: isShown,
      run: () => reader.openInEditor(path(), undefined, reader.shown?.scope),
    },
    {
      id: 'document.reveal',
      title: 'Reveal Document',
      icon: 'folder-opened',
      available: isShown,
      run: () => api.desktop.reveal({ path: path(), scope: reader.shown?.scope }),
    },
  ]
}

function windowCommands(): Command[] {
  const navigation = useNavigation()
  // On macOS, Option with an arrow moves by a word.
  const [back, forward] = useSession().onMac ? ['Mod+[', 'Mod+]'] : ['Alt+ArrowLeft', 'Alt+ArrowRight']
  addEventListener('mouseup', ({ button }) => {
    if (button === MOUSE_BACK) navigation.back()
    if (button === MOUSE_FORWARD) navigation.forward()
  })
  return [
    {
      id: 'go.back',
      title: 'Go Back',
      icon: 'arrow-left',
      shortcut: back,
      available: () => navigation.canGoBack,
      run: navigation.back,
    },
    {
      id: 'go.forward',
      title: 'Go Forward',
      icon: 'arrow-right',
      shortcut: forward,
      available: () => navigation.canGoForward,
      run: navigation.forward,
    },
    {
      id: 'zoom.in',
      title: 'Zoom In',
      icon: 'zoom-in',
      shortcut: 'Mod+=',
      run: () => api.desktop.zoom({ to: 'in' }),
    },
    {
      id: 'zoom.out',
      title: 'Zoom Out',
      icon: 'zoom-out',
      shortcut: 'Mod+-',
      run: () => api.desktop.zoom({ to: 'out' }),
    },
    {
      id: 'zoom.actual',
      title: 'Actual Size',
      icon: 'screen-normal',
      shortcut: 'Mod+0',
      run: () => api.desktop.zoom({ to: 'actual' }),
    },
  ]
}

export default {
  pages: { file: FilePage },
  regions: [{ region: 'window.overlays', component: ReferenceCard }],
  commands: () => [...documentCommands(), ...windowCommands()],
} satisfies Feature
