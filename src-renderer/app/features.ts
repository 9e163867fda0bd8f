import type { Component } from 'vue'

/** Something a person can do, from the keyboard, a menu or the palette. */
export interface Command {
  id: string
  title: string
  icon?: string
  /** Such as `Mod+Shift+F`, where `Mod` is ⌘ on macOS and Ctrl elsewhere. */
  shortcut?: string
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
  | 'spec.actions'
  | 'spec.facts'
  | 'spec.notices'
  | 'spec.footer'
  /** Inside the open document, with `spec` and `file`. */
  | 'spec.annotations'

/** What a feature adds to the window. Each folder under features/ exports one from its `feature.ts`. */
export interface Feature {
  /** What fills the window for a place, by the place's `page`. */
  pages?: Record<string, Component>
  /** Lower orders come first. */
  sidebarViews?: { label: string; order: number; component: Component }[]
  regions?: { region: Region; order?: number; component: Component }[]
  /** Called once, when a folder is open, so it may use stores. */
  commands?: () => Command[]
}

export const features: Feature[] = []

export function registerFeatures(found: Feature[]): void {
  features.push(...found)
}

export const inOrder = <Item extends { order?: number }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0))
