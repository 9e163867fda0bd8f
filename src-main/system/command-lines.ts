import cmdEscape from 'cross-spawn/lib/util/escape.js'

/** Windows allows a command line 32,767 characters, and Linux one argument 128 KB. */
const LINE_LIMIT = 30_000
/** `cmd.exe` allows 8,191, and a shim adds words of its own. */
const BATCH_LIMIT = 7500

/** A word that `sh` reads as it is. */
export const shellWord = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`

/** A word that a Windows program reads as it is. Backslashes count only before a quote. */
const windowsWord = (word: string) =>
  `"${word.replace(/(?<!\\)(\\*)("|$)/g, (_all, slashes: string, quote: string) => slashes + slashes + (quote && '\\"'))}"`

/** npm installs a command on Windows as one, which only `cmd.exe` can run. */
export const isBatchFile = (program: string): boolean => /\.(?:cmd|bat)$/i.test(program)

const batchLine = (program: string, args: string[]) =>
  [cmdEscape.batchCommand(program), ...args.map(cmdEscape.batchArgument)].join(' ')

/** Whether a program would get these arguments whole. `cmd.exe` ends a command at a line break. */
export function fitsCommandLine(program: string, args: string[]): boolean {
  const line = args.join(' ')
  if (line.includes('\0') || line.length > LINE_LIMIT) return false
  return isBatchFile(program)
    ? !/[\r\n]/.test(line) && batchLine(program, args).length <= BATCH_LIMIT
    : args.map(windowsWord).join(' ').length <= LINE_LIMIT
}

/** A program in Windows' own folder, by its full path, since a bare name is looked for in the open folder first. */
export const windowsProgram = (name: string, { SystemRoot = 'C:\\Windows' } = process.env): string =>
  `${SystemRoot}\\System32\\${name}`

/**
 * What node-pty is to start. On Windows it gets a finished line, because it escapes nothing for `cmd.exe`,
 * and splits an argument that starts and ends with a quote.
 */
export function ptyCommand(
  program: string,
  args: string[],
  platform = process.platform,
): [program: string, args: string[] | string] {
  if (platform !== 'win32') return [program, args]
  if (!isBatchFile(program)) return [program, args.map(windowsWord).join(' ')]
  return [windowsProgram('cmd.exe'), `/d /e:on /v:off /s /c "${batchLine(program, args)}"`]
}
