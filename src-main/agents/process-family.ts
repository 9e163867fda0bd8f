import { execFile } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as delay } from 'node:timers/promises'
import { promisify } from 'node:util'
import { groupBy } from '@core/groups'
import { windowsProgram } from '../system/command-lines'
import { paced } from '../system/pace'

interface Process {
  pid: number
  parent: number
  /** The process that leads its session or, where the system does not tell, its group. */
  leader: number
  /** Tells it from a later process that gets the same id. */
  started: string
}

const GRACE_MS = 2000
const POLL_MS = 25

type Run = (program: string, args: string[]) => Promise<{ stdout: string }>

/** A terminal's program and all that it started, even what has left its process group or lost its parent. */
export class ProcessFamily {
  private members: Process[] = []
  /** Once the program is gone, its id may be given to a stranger. */
  private rootIsOurs = true

  constructor(
    private readonly root: number,
    private readonly platform = process.platform,
    private readonly run: Run = promisify(execFile),
  ) {}

  rootExists(): boolean {
    try {
      return process.kill(this.root, 0)
    } catch {
      return false
    }
  }

  /** To be called when the program has ended: what it left running is remembered. */
  async noteExit(): Promise<void> {
    if (this.platform !== 'win32') await this.gather()
    this.rootIsOurs = false
  }

  /** Asks every member to stop, and then makes it. */
  async end(): Promise<void> {
    if (this.platform === 'win32') return this.endOnWindows()
    const deadline = Date.now() + GRACE_MS
    await this.gather()
    this.signal('SIGHUP')
    this.signal('SIGTERM')
    while ((await this.gather()) > 0 && Date.now() < deadline) await delay(POLL_MS)
    this.signal('SIGKILL')
  }

  private async gather(): Promise<number> {
    const table = this.platform === 'linux' ? await readProcFolder() : await askPs(this.run)
    const isKnown = ({ pid, leader, started }: Process) =>
      (this.rootIsOurs && (pid === this.root || leader === this.root)) ||
      this.members.some((member) => member.pid === pid && member.started === started)
    const family = new Set(table.filter(isKnown))
    const children = groupBy(table, ({ parent }) => parent)
    for (const { pid } of family) for (const child of children.get(pid) ?? []) family.add(child)
    this.members = [...family]
    return family.size
  }

  private signal(signal: NodeJS.Signals): void {
    for (const { pid } of this.members) {
      try {
        process.kill(pid, signal)
      } catch {
        // It ended a moment ago, or it runs as another user.
      }
    }
  }

  private async endOnWindows(): Promise<void> {
    if (!this.rootIsOurs) return
    // It fails when the program has just ended by itself.
    await this.run(windowsProgram('taskkill.exe'), ['/T', '/F', '/PID', String(this.root)]).catch(
      () => undefined,
    )
  }
}

/** `ps` is not part of every Linux. */
async function readProcFolder(): Promise<Process[]> {
  const table: Process[] = []
  for await (const pid of paced(readdirSync('/proc').filter((name) => /^\d+$/.test(name)))) {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'latin1')
      const [state, parent, , session, ...rest] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      if (state !== 'Z')
        table.push({
          pid: Number(pid),
          parent: Number(parent),
          leader: Number(session),
          started: rest[15] ?? '',
        })
    } catch {
      // It ended while the folder was being read.
    }
  }
  return table
}

async function askPs(run: Run): Promise<Process[]> {
  const { stdout } = await run('/bin/ps', ['-A', '-o', 'state=,pid=,ppid=,pgid=,lstart='])
  return stdout.split('\n').flatMap((line) => {
    const [state, pid, parent, group, ...started] = line.trim().split(/\s+/)
    if (!state || state.startsWith('Z')) return []
    return { pid: Number(pid), parent: Number(parent), leader: Number(group), started: started.join(' ') }
  })
}
