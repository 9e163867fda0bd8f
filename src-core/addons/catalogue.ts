export const ADDON_IDS = ['record', 'lean', 'tasks', 'workflow-step'] as const
export type AddonId = (typeof ADDON_IDS)[number]

export const SETUP_IDS = ['init', 'upgrade', 'companion'] as const
export type SetupId = (typeof SETUP_IDS)[number]

export type AddonState = 'absent' | 'outdated' | 'installed'

export const ADDONS: Record<AddonId, { name: string; summary: string }> = {
  record: {
    name: 'Run recording',
    summary: 'Spec Kit commands that you type in any terminal show here as they run.',
  },
  lean: {
    name: 'Lean commands',
    summary: 'The lean steps, with status and resume, as commands inside your agent.',
  },
  tasks: {
    name: 'Tasks preset',
    summary: 'A task list in which each task brings its own tests, and yours are marked.',
  },
  'workflow-step': {
    name: 'Workflow step',
    summary: 'Runs Specdesk from a Spec Kit workflow, which pauses when you are needed.',
  },
}

/** How a project has Spec Kit. */
export interface SpecKitSetup {
  /** `specify` is on the PATH. */
  hasProgram: boolean
  initialised: boolean
  version: string | null
  /** The agent that its commands were installed for. */
  integration: string | null
  hasCompanion: boolean
  /** The project's own files call for one of these. */
  expects: 'speckit' | 'companion' | null
  addons: Record<AddonId, AddonState>
}

const INSTALL_PROGRAM =
  'uv tool install specify-cli --force --from git+https://github.com/github/spec-kit.git'
const COMPANION_RELEASE =
  'https://github.com/alfredoperez/speckit-companion/releases/download/companion-latest/companion.zip'
/** The first with hooks and workflows as the add-ons use them. */
export const OLDEST_SPEC_KIT = '0.9.5'

const isOld = (version: string | null) =>
  version !== null && version.localeCompare(OLDEST_SPEC_KIT, 'en', { numeric: true }) < 0

/** The line that a shell runs. The one word in it that comes from the project must be a plain name. */
export function setupCommand(id: SetupId, { hasProgram, version, integration }: SpecKitSetup): string {
  const steps = {
    init: ['specify init --here'],
    upgrade: [
      hasProgram && (isOld(version) ? INSTALL_PROGRAM : 'specify self upgrade'),
      integration && /^\w[\w-]*$/.test(integration)
        ? `specify integration upgrade ${integration}`
        : 'specify init --here',
    ],
    companion: [`specify extension add companion --force --from ${COMPANION_RELEASE}`],
  }
  return [!hasProgram && INSTALL_PROGRAM, ...steps[id]].filter(Boolean).join(' && ')
}

/** What would help this project, the most pressing first. A project that does without Spec Kit gets none. */
export function hintsFor({
  initialised,
  version,
  hasCompanion,
  expects,
  addons,
}: SpecKitSetup): { id: string; text: string }[] {
  const outdated = ADDON_IDS.find((id) => addons[id] === 'outdated')
  const hints = initialised
    ? {
        upgrade:
          isOld(version) &&
          `This project has Spec Kit ${version}. Extensions and workflows need a later one.`,
        companion:
          expects === 'companion' &&
          !hasCompanion &&
          'This project is set up for the Companion extension, which is not installed.',
        outdated:
          outdated && `The add-on “${ADDONS[outdated].name}” differs from the one that this Specdesk brings.`,
        record:
          addons.record === 'absent' &&
          !hasCompanion &&
          'With an add-on, Spec Kit commands typed in any terminal show here as they run.',
      }
    : { init: expects && 'This project asks for a Spec Kit workflow, but Spec Kit is not set up in it.' }
  return Object.entries(hints).flatMap(([id, text]) => (text ? { id, text } : []))
}
