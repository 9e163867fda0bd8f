import { serveOperations } from './desktop/ipc'
import {
  beforeQuit,
  claimInstance,
  keepPagesSmall,
  onLaunch,
  onQuit,
  pathArgument,
  ready,
} from './desktop/lifecycle'
import { installMenu } from './desktop/menu'
import { registerScheme, serveFiles } from './desktop/protocol'
import { restrictWebContents } from './desktop/security'
import { followUserSettings } from './desktop/user-settings'
import { Windows } from './desktop/windows'
import { logCrashes } from './system/log'

if (claimInstance()) {
  logCrashes()
  const windows = new Windows()
  windows.prepare(pathArgument())
  keepPagesSmall()
  registerScheme()
  installMenu(windows)
  serveOperations(windows)
  beforeQuit(() => windows.askToQuit())
  onQuit(() => windows.dispose())

  void ready().then(() => {
    restrictWebContents()
    serveFiles(windows)
    followUserSettings(windows)
    onLaunch((path) => windows.launch(path))
  })
}
