import type { Command } from 'commander'
import { Workspace } from '../workspace/workspace'
import { printable } from './output'

export interface GlobalOptions {
  C?: string
  json?: boolean
  trust?: boolean
  wait?: boolean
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
    console.log(json ? JSON.stringify(result, null, 2) : printable(inWords(result)))
  } finally {
    await workspace.dispose()
  }
}
