import { resolve } from 'node:path'
import { app } from 'electron'
import { appRoot, userPath } from '../system/locations'

/** The folder or document on the command line. A launcher names the app itself first. */
export function pathArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  const path = words[process.defaultApp || words[0] === appRoot ? 1 : 0]
  return path && resolve(path)
}

/** Finder can ask for a folder before the app is ready. */
const earlyPaths: string[] = []
let launch: (path?: string) => void = (path) => earlyPaths.push(...(path ? [path] : []))

/** Whether this is the only instance. If not, the running one has been handed our path, and we quit. */
export function claimInstance(): boolean {
  app.setPath('userData', userPath('chromium'))
  // A second instance's argv may be reordered on the way, so the path travels by itself.
  if (!app.requestSingleInstanceLock({ path: pathArgument() })) {
    app.quit()
    return false
  }
  app.on('second-instance', (_event, _argv, _folder, data) => launch((data as { path?: string }).path))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    launch(path)
  })
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit()
  })
  return true
}

/** Left to itself, a page keeps about 1 MB of garbage for each document that it has shown. */
export const keepPagesSmall = (): void => app.commandLine.appendSwitch('js-flags', '--memory-saver-mode')

export const ready = (): Promise<void> => app.whenReady()

/** Calls back for this launch and for each later one. */
export function onLaunch(open: (path?: string) => void): void {
  launch = open
  app.on('activate', () => open())
  for (const path of earlyPaths.length > 0 ? earlyPaths : [pathArgument()]) open(path)
}

/** Where `ask` gives a question, quitting waits for a yes. */
export function beforeQuit(ask: () => Promise<boolean> | null): void {
  app.on('before-quit', (event) => {
    const question = ask()
    if (!question) return
    event.preventDefault()
    void question.then((agreed) => agreed && app.quit())
  })
}

/** The app ends only after the clean-up, so that it leaves no process behind. */
export function onQuit(cleanUp: () => Promise<void>): void {
  app.once('will-quit', (event) => {
    event.preventDefault()
    void cleanUp().finally(() => app.exit())
  })
}
