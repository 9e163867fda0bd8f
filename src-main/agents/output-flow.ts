/** Characters that wait to be drawn. Past the first figure the program is paused, and below the second it goes on. */
const BACKLOG = { pause: 100_000, resume: 10_000 }
/** A window that is reloading, hidden or hung must not hold up an agent for longer. */
const STALL_MS = 1000
/** Well within the 200 ms for which node-pty keeps the unread output of a program that has ended. */
const CHECK_MS = 40

interface Source {
  pause(): void
  resume(): void
  isAlive(): boolean
}

/** Holds a program back to the pace of its screens. Positions count characters from the start of the output. */
export class OutputFlow {
  private received = 0
  parsed = 0
  /** How far the window has drawn. Null while no window follows. */
  private drawn: number | null = null
  private heardAt = 0
  private pause: NodeJS.Timeout | undefined
  private ended = false

  constructor(private readonly source: Source) {}

  get isFollowed(): boolean {
    return this.drawn !== null
  }

  noteReceived(length: number): void {
    this.received += length
    if (this.pause || this.ended || this.backlog <= BACKLOG.pause) return
    this.source.pause()
    this.heardAt = Date.now()
    this.pause = setInterval(() => this.check(), CHECK_MS)
  }

  noteParsed(length: number): void {
    this.parsed += length
    this.resumeIfClear()
  }

  /** A window starts from all that has been parsed. */
  follow(): void {
    this.drawn = 0
    this.noteDrawn(this.parsed)
  }

  noteDrawn(position: number): void {
    if (this.drawn === null) return
    this.drawn = Math.max(this.drawn, position)
    this.heardAt = Date.now()
    this.resumeIfClear()
  }

  private get backlog(): number {
    return this.received - (this.drawn ?? this.parsed)
  }

  private check(): void {
    if (Date.now() - this.heardAt > STALL_MS) this.drawn = null
    this.ended = !this.source.isAlive()
    this.resumeIfClear()
  }

  private resumeIfClear(): void {
    if (!this.pause || (!this.ended && this.backlog >= BACKLOG.resume)) return
    clearInterval(this.pause)
    this.pause = undefined
    this.source.resume()
  }
}
