import type { Outcome } from '@core/refusal'
import type { Hit, RequirementHit } from '@core/search/hits'
import type { SortKey } from '@core/specs/arrange'
import type { SpecListOpening, SpecListPatch } from '@core/specs/spec'
import type { Survey } from '../workspace/discovery'
import type { Layout } from '../workspace/watcher'

export interface IndexOptions {
  root: string
}

/** What the index thread answers. */
export interface IndexThread {
  prepareList(): Promise<void>
  opening(sort: SortKey): Promise<SpecListOpening>
  follow(): void
  refresh(paths: string[] | null): Promise<void>
  prepareSearch(): Promise<void>
  lines(query: string, limit: number): Promise<Hit[]>
  requirements(query: string, limit: number, near?: string): Promise<RequirementHit[]>
  perform(area: string, name: string, input: unknown): Promise<Outcome<unknown>>
  survey(): Survey
  close(): void
}

/** What it tells the thread that started it. */
export interface IndexListener {
  changed(patch: SpecListPatch): void
  surveyed(layout: Layout): void
}
