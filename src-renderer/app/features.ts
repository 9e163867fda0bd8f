import type { Component } from 'vue'
import type { Spec, SpecSummary } from '@core/specs/spec'
import type { MenuItem } from '../ui/menu'

/** Something a person can do, from the keyboard, a menu or the palette. */
export interface Command {
  id: string
  title: string
  icon?: string
  /** Such as `Mod+Shift+F`, where `Mod` is ⌘ on macOS and Ctrl elsewhere. */
  shortcut?: string
  /** Its icon is a button at the end of the status bar too. Lower orders come first. */
  statusBarOrder?: number
  available?: () => boolean
  run: () => unknown
}

/** The places where a feature can show a component. Those under `spec.` pass it the open `spec`. */
export type Region =
  | 'window.overlays'
  | 'window.panel'
  | 'sidebar.actions'
  | 'sidebar.top'
  | 'status.start'
  | 'status.end'
  /** Further `HomeRow`s under "Needs you". What should also count in the sidebar goes in `Feature.needs`. */
  | 'home.needs'
  /** `HomeSection`s below "In flight". */
  | 'home.sections'
  /** Under the New Spec form's text, with its `description`. `useNewSpec().description` changes the text. */
  | 'create.notices'
  /** Plain buttons that work on the form's text, with the `description`. */
  | 'create.tools'
  /** Plain buttons for other ways to create the spec, with the `description`. */
  | 'create.actions'
  /** Under Tests, for a bug, with `spec`. */
  | 'tests.reproductions'
  | 'spec.actions'
  | 'spec.facts'
  | 'spec.notices'
  | 'spec.footer'
  /** Buttons in the footer, before the forward button. */
  | 'spec.footer.actions'
  /** At the end of a document's row on the rail, with `spec` and `file`. */
  | 'spec.rail.badges'
  /** Inside the open document, with `spec` and `file`. */
  | 'spec.annotations'
  /** Buttons at the top of Tests, with `spec`. */
  | 'tests.actions'
  /** On the Overview, above the run log, with `spec`. */
  | 'overview.sections'

/** A part of a spec that is no document. Its component gets the `spec`. */
export interface SpecView {
  id: string
  label: string
  icon: string
  /** The caption that it is under, below the pipeline. With none, it is above the pipeline. */
  section?: string
  order?: number
  component: Component
  available?: (spec: Spec) => boolean
  /** Whether the spec opens on it instead of on its first document. */
  opensFirst?: (spec: Spec) => boolean
}

/** Something of a spec that waits for a person. Those with the same `action` share a row on Home. */
export interface Need {
  icon: string
  /** Such as "1 approval lapsed". */
  words: string
  /** The words on its button. */
  action: string
  run: () => unknown
}

export interface SpecNeed extends Need {
  spec: string
}

/** What a feature adds to the window. Each folder under features/ exports one from its `feature.ts`. */
export interface Feature {
  /** What fills the window for a place, by the place's `page`. */
  pages?: Record<string, Component>
  /** Lower orders come first. */
  sidebarViews?: { label: string; order: number; component: Component }[]
  specViews?: SpecView[]
  /** What can be done to one or more specs, for their menus. */
  specMenu?: (specs: SpecSummary[]) => MenuItem[]
  /** What specs wait for, each with its spec's path. It is called in a `computed`, so it may read stores. */
  needs?: () => SpecNeed[]
  regions?: { region: Region; order?: number; component: Component }[]
  /** Shows a document that is in no spec, and says whether it did. */
  openDocument?: (path: string, line?: number) => Promise<boolean>
  /** Loads what the first frame should show. The window waits a moment for it, and no longer. */
  prepare?: () => Promise<void>
  /** Called once, when a folder is open, so it may use stores. */
  commands?: () => Command[]
}

export const features: Feature[] = []

export function registerFeatures(found: Feature[]): void {
  features.push(...found)
}

export const inOrder = <Item extends { order?: number }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
