import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fitsCommandLine, isBatchFile } from '../system/command-lines'
import type { Invocation, Launch } from './providers/provider'

/** What an agent is to be started with, before it has a scratch folder. */
export type Order = Omit<Launch, 'scratch'>

export interface Prepared {
  launch: Launch
  command: { program: string; args: string[]; cwd: string; env: NodeJS.ProcessEnv }
  stdin?: string
  /** Removes the files that were made for it. */
  cleanUp: () => void
}

/** No prompt is left to a `.cmd` wrapper, which may expand what it finds in it. */
const carriesPrompt = (program: string, { args, stdin }: Invocation) =>
  stdin !== undefined || (!isBatchFile(program) && fitsCommandLine(program, args))

/** Writes the files that a start needs, and gives the command. No shell ever reads the prompt. */
export function prepare(program: string, order: Order, invoke: (launch: Launch) => Invocation): Prepared {
  const launch = { ...order, scratch: mkdtempSync(join(tmpdir(), 'specdesk-run-')) }
  const made = [launch.scratch]
  const cleanUp = () => made.forEach((path) => rmSync(path, { recursive: true, force: true }))
  try {
    let invocation = invoke(launch)
    if (launch.prompt && !carriesPrompt(program, invocation)) {
      // Inside the project, where a CLI reads without asking.
      const name = `.specdesk-prompt-${randomUUID().slice(0, 8)}.md`
      made.push(join(launch.cwd, name))
      writeFileSync(join(launch.cwd, name), launch.prompt)
      const command = /^[/$][\w.-]+ /.exec(launch.prompt)?.[0] ?? ''
      launch.prompt = `${command}Your instructions are in the file ${name}. Read it first, and follow it.`
      invocation = invoke(launch)
    }
    for (const [name, content] of Object.entries(invocation.files ?? {})) {
      const path = join(launch.scratch, name)
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content))
    }
    // Some CLIs take their folder from PWD.
    const env = { ...launch.env, PWD: launch.cwd, ...invocation.env }
    return {
      launch,
      command: { program, args: invocation.args, cwd: launch.cwd, env },
      stdin: invocation.stdin,
      cleanUp,
    }
  } catch (error) {
    cleanUp()
    throw error
  }
}
