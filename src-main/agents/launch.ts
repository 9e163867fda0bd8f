import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Invocation, Launch } from './providers/provider'

/** Windows allows a command line 32,767 characters, and Linux one argument 128 KB. */
const ARGUMENT_LIMIT = 24_000

/** What an agent is to be started with, before it has a scratch folder. */
export type Order = Omit<Launch, 'scratch'>

export interface Prepared {
  launch: Launch
  command: { program: string; args: string[]; cwd: string; env: NodeJS.ProcessEnv }
  stdin?: string
  /** Removes the files that were made for it. */
  cleanUp: () => void
}

/** A `.cmd` wrapper would cut the prompt at its first line break, and expand what it found in the rest. */
const survivesAsArgument = (prompt: string, program: string) =>
  prompt.length <= ARGUMENT_LIMIT && !prompt.includes('\0') && !/\.(?:cmd|bat)$/i.test(program)

/** Writes the files that a start needs, and gives the command. No shell ever reads the prompt. */
export function prepare(program: string, order: Order, invoke: (launch: Launch) => Invocation): Prepared {
  const launch = { ...order, scratch: mkdtempSync(join(tmpdir(), 'specdesk-run-')) }
  const made = [launch.scratch]
  const cleanUp = () => made.forEach((path) => rmSync(path, { recursive: true, force: true }))
  try {
    let invocation = invoke(launch)
    if (invocation.stdin === undefined && launch.prompt && !survivesAsArgument(launch.prompt, program)) {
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
