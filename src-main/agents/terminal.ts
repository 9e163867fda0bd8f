import { SerializeAddon } from '@xterm/addon-serialize'
import { Terminal as Screen } from '@xterm/headless'
import { spawn, type IPty } from 'node-pty'
import { ptyCommand } from '../system/command-lines'
import { OutputFlow } from './output-flow'
import { ProcessFamily } from './process-family'
import { mendPtyHelper } from './pty-helper'

export interface TerminalOptions {
  program: string
  args: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

/** What is on a terminal's screen, once this many characters of output have been drawn. */
export interface Replay {
  data: string
  position: number
  columns: number
  rows: number
}

const FIRST_SIZE = { cols: 120, rows: 14 }

/**
 * A program in a pseudo-terminal, with a screen kept here. That screen answers the program's queries and
 * reads its signals whether or not a window shows it.
 */
export class Terminal {
  /** The exit code, or null when the program was stopped or killed. */
  readonly exited: Promise<number | null>
  private readonly screen = new Screen({ ...FIRST_SIZE, scrollback: 5000, allowProposedApi: true })
  private readonly serializer = new SerializeAddon()
  private readonly pty: IPty
  private readonly family: ProcessFamily
  private readonly flow = new OutputFlow({
    pause: () => this.pty.pause(),
    resume: () => this.pty.resume(),
    isAlive: () => this.running && this.family.rootExists(),
  })
  private running = true
  private stopped = false

  constructor(
    { program, args, cwd, env }: TerminalOptions,
    onOutput: (data: string, position: number) => void,
  ) {
    this.screen.loadAddon(this.serializer)
    this.screen.onData((reply) => this.write(reply))
    mendPtyHelper()
    this.pty = spawn(...ptyCommand(program, args), {
      ...FIRST_SIZE,
      name: 'xterm-256color',
      cwd,
      env: { ...env, COLORTERM: 'truecolor' },
    })
    this.family = new ProcessFamily(this.pty.pid)
    this.pty.onData((data) => {
      this.flow.noteReceived(data.length)
      this.screen.write(data, () => {
        this.flow.noteParsed(data.length)
        if (this.flow.isFollowed) onOutput(data, this.flow.parsed)
      })
    })
    this.exited = new Promise((resolve) =>
      this.pty.onExit(({ exitCode, signal }) => {
        this.running = false
        void this.family.noteExit()
        // Behind the last output, which may hold the program's last signal.
        this.screen.write('', () => resolve(signal || this.stopped ? null : exitCode))
      }),
    )
  }

  onSequence(identifier: number, handle: (payload: string) => void): void {
    this.screen.parser.registerOscHandler(identifier, (payload) => {
      handle(payload)
      return true
    })
  }

  write(data: string): void {
    if (this.running) this.pty.write(data)
  }

  resize(columns: number, rows: number): void {
    this.screen.resize(columns, rows)
    if (this.running) this.pty.resize(columns, rows)
  }

  /** From now on, output is passed on to the window that asked, at the pace that it acknowledges. */
  replay(): Replay {
    this.flow.follow()
    return {
      data: this.serializer.serialize(),
      position: this.flow.parsed,
      columns: this.screen.cols,
      rows: this.screen.rows,
    }
  }

  /** A window has drawn this far. If it took too long, it has missed output and must ask for a replay. */
  acknowledge(position: number): { missed: boolean } {
    this.flow.noteDrawn(position)
    return { missed: !this.flow.isFollowed }
  }

  /** Ends the program and all that it started. */
  async stop(): Promise<void> {
    this.stopped = this.running
    await this.family.end()
    await this.exited
  }

  async dispose(): Promise<void> {
    await this.stop()
    this.screen.dispose()
  }
}
