import { setTimeout as delay } from 'node:timers/promises'
import { SerializeAddon } from '@xterm/addon-serialize'
import { Terminal as Screen } from '@xterm/headless'
import { spawn, type IPty } from 'node-pty'

export interface TerminalOptions {
  program: string
  args: string[]
  cwd: string
  env: NodeJS.ProcessEnv
}

/** What is on a terminal's screen, as of the output with this sequence number. */
export interface Replay {
  data: string
  sequence: number
  columns: number
  rows: number
}

const FIRST_SIZE = { cols: 120, rows: 14 }
/** Output that waits to be parsed. Past the first figure the program is paused, and below the second it goes on. */
const BACKLOG = { pause: 100_000, resume: 10_000 }
const GRACE_MS = 2000

/**
 * A program in a pseudo-terminal, with a screen kept here. That screen answers the program's queries and
 * reads its signals whether or not a window shows it.
 */
export class Terminal {
  readonly exited: Promise<void>
  private readonly screen = new Screen({ ...FIRST_SIZE, scrollback: 5000, allowProposedApi: true })
  private readonly serializer = new SerializeAddon()
  private readonly pty: IPty
  private running = true
  private sequence = 0
  private backlog = 0

  constructor(
    { program, args, cwd, env }: TerminalOptions,
    onOutput: (data: string, sequence: number) => void,
  ) {
    this.screen.loadAddon(this.serializer)
    this.screen.onData((reply) => this.write(reply))
    this.pty = spawn(program, args, {
      ...FIRST_SIZE,
      name: 'xterm-256color',
      cwd,
      env: { ...env, COLORTERM: 'truecolor' },
    })
    this.pty.onData((data) => {
      this.backlog += data.length
      if (this.backlog > BACKLOG.pause) this.pty.pause()
      this.screen.write(data, () => {
        this.backlog -= data.length
        if (this.backlog < BACKLOG.resume) this.pty.resume()
        onOutput(data, ++this.sequence)
      })
    })
    this.exited = new Promise((resolve) =>
      this.pty.onExit(() => {
        this.running = false
        // Behind the last output, which may hold the program's last signal.
        this.screen.write('', resolve)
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

  replay(): Replay {
    return {
      data: this.serializer.serialize(),
      sequence: this.sequence,
      columns: this.screen.cols,
      rows: this.screen.rows,
    }
  }

  /** Asks the program and its children to stop, and then makes them. */
  async stop(): Promise<void> {
    this.signal('SIGHUP')
    await Promise.race([this.exited, delay(GRACE_MS, undefined, { ref: false })])
    this.signal('SIGKILL')
    await this.exited
  }

  async dispose(): Promise<void> {
    await this.stop()
    this.screen.dispose()
  }

  private signal(signal: NodeJS.Signals): void {
    if (!this.running) return
    if (process.platform === 'win32') return this.pty.kill()
    try {
      // The program leads its own process group.
      process.kill(-this.pty.pid, signal)
    } catch {
      // It ended by itself a moment ago.
    }
  }
}
