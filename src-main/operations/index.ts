/**
 * Every use case, by area. The window, the command line and MCP call these and hold no rules themselves.
 * An area loads on first use, so that a call pays only for what it needs.
 */
export const areas = {
  addons: () => import('./addons'),
  approval: () => import('./approval'),
  checks: () => import('./checks'),
  comments: () => import('./comments'),
  drafts: () => import('./drafts'),
  history: () => import('./history'),
  revisions: () => import('./revisions'),
  creation: () => import('./creation'),
  current: () => import('./current'),
  doctor: () => import('./doctor'),
  documents: () => import('./documents'),
  editing: () => import('./editing'),
  exporting: () => import('./exporting'),
  home: () => import('./home'),
  lifecycle: () => import('./lifecycle'),
  review: () => import('./review'),
  overview: () => import('./overview'),
  record: () => import('./record'),
  living: () => import('./living'),
  proof: () => import('./proof'),
  pipelines: () => import('./pipelines'),
  providers: () => import('./providers'),
  runs: () => import('./runs'),
  search: () => import('./search'),
  shape: () => import('./shape'),
  settings: () => import('./settings'),
  specs: () => import('./specs'),
  specText: () => import('./spec-text'),
  steering: () => import('./steering'),
  terminals: () => import('./terminals'),
  tests: () => import('./tests'),
  userFiles: () => import('./user-files'),
  trust: () => import('./trust'),
  workflows: () => import('./workflows'),
  workspace: () => import('./workspace'),
  worktrees: () => import('./worktrees'),
}

export type Areas = { [Area in keyof typeof areas]: Awaited<ReturnType<(typeof areas)[Area]>> }
