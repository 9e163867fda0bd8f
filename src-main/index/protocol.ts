import type { SpecListPatch } from '@core/specs/spec'
import type { Layout } from '../workspace/watcher'

export interface IndexOptions {
  root: string
  cacheFile: string
}

/** What the index thread answers. */
export interface IndexThread {
  snapshot(): SpecListPatch
  refresh(paths: string[] | null): Promise<void>
  close(): void
}

/** What it tells the thread that started it. */
export interface IndexListener {
  changed(patch: SpecListPatch): void
  surveyed(layout: Layout): void
}
