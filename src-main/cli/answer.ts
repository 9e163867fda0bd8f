import type { Command } from 'commander'
import { areas } from '../operations'
import { Workspace } from '../workspace/workspace'
import { printable, printableJson } from './output'

export interface GlobalOptions {
  C?: string
  json?: boolean
  trust?: boolean
  wait?: boolean
}

/** The spec of a command that names none. */
export async function currentSpec(command: Command): Promise<string> {
  const workspace = new Workspace(command.optsWithGlobals<GlobalOptions>().C ?? '.')
  return (await areas.current()).path(workspace, {})
}

/** Calls operations on the command's folder, and prints the result as JSON or in words. */
export async function answer<Result>(
  command: Command,
  call: (workspace: Workspace) => Promise<Result>,
  inWords: (result: Result) => string,
): Promise<void> {
  const { C: folder = '.', json, trust } = command.optsWithGlobals<GlobalOptions>()
  const workspace = new Workspace(folder, { trusted: trust })
  try {
    const result = await call(workspace)
    console.log(json ? printableJson(result) : printable(inWords(result)))
  } finally {
    await workspace.dispose()
  }
}
