import { once } from 'node:events'
import { pathToFileURL } from 'node:url'
import { app, shell } from 'electron'
import spawn from 'cross-spawn'
import { messageOf, Refusal } from '@core/refusal'
import { userPath } from '../system/locations'
import { readSettings } from '../workspace/settings'

/** Editors that open `<scheme>://file/<path>:<line>`. */
const EDITOR_SCHEMES = ['vscode', 'cursor', 'windsurf', 'zed', 'vscodium']
/** The system opens other kinds by running them, or may. */
const PLAIN_TEXT = /\.(?:md|markdown|txt|json|ya?ml|toml)$/i

/** Opens a file or folder for editing, and never runs it. Where no editor is known, it is shown in its folder. */
export async function openInExternalEditor(
  path: string,
  isFile: boolean,
  line = 1,
): Promise<'opened' | 'revealed'> {
  const [program, ...args] = readSettings().settings.editorCommand
  const scheme = !program && EDITOR_SCHEMES.find((name) => app.getApplicationNameForProtocol(`${name}://`))
  if (program) await start(program, args, path, line)
  else if (scheme)
    await shell.openExternal(`${scheme}://file${pathToFileURL(path).pathname}${isFile ? `:${line}` : ''}`)
  else if (!isFile || !PLAIN_TEXT.test(path) || (await shell.openPath(path)) !== '') {
    shell.showItemInFolder(path)
    return 'revealed'
  }
  return 'opened'
}

async function start(program: string, args: string[], path: string, line: number): Promise<void> {
  const filled = args.map((arg) =>
    arg.replace(/\{file\}|\{line\}/g, (name) => (name === '{file}' ? path : String(line))),
  )
  const child = spawn(program, args.some((arg) => arg.includes('{file}')) ? filled : [...filled, path], {
    // Not the workspace, where Windows would look for the program first.
    cwd: userPath(),
    detached: true,
    stdio: 'ignore',
  })
  child.unref()
  await once(child, 'spawn').catch((error: unknown) => {
    throw new Refusal(
      'missing-program',
      `${program} did not start (${messageOf(error)}). Check editorCommand in your settings.`,
    )
  })
}
