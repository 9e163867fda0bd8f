import { joinPath } from '@core/paths'
import type { SpecLocation } from '@core/specs/spec'
import { SPEC_KIT } from '@core/workflows/formats'
import type { Reader } from '../runs/turn'
import { readSettings } from '../workspace/settings'
import type { Workspace } from '../workspace/workspace'

export interface FoundCommand {
  /** As the workflow names it, such as `speckit.plan`. */
  name: string
  /** The words that call on it, which its input follows. */
  text: string
}

/** The first of these commands that the project has installed for this reader, or null. */
export function commandFor(
  workspace: Workspace,
  reader: Reader,
  { project }: Pick<SpecLocation, 'project'>,
  commands: string[],
): FoundCommand | null {
  for (const name of commands) {
    const text = wordsFor(workspace, reader, project, name)
    if (text) return { name, text }
  }
  return null
}

function wordsFor(workspace: Workspace, { provider, headless }: Reader, project: string, name: string) {
  const has = (file: string) => workspace.files.stat(joinPath(project, file))
  // Each tool spells a family of commands its own way: opsx.apply, opsx-apply or opsx/apply.
  const places = ['.', '-', '/'].flatMap((mark) => provider.installedCommands(name.replace(/[.:]/g, mark)))
  const installed = places.find(({ file }) => has(file))
  const isExpanded = !(headless && provider.kind === 'cli' && provider.commandsNeedTerminal)
  if (installed && !(installed.command && isExpanded))
    return `Follow the instructions in ${installed.file}, with this input:`

  const { commandFormat } = readSettings(workspace).settings
  const [family, extension, command] = name.split('.')
  if (commandFormat === 'auto' || family !== 'speckit') return installed?.command ?? null
  // A person who names the spelling may have the commands where we do not look.
  const home = command ? joinPath(SPEC_KIT.marker, 'extensions', extension ?? '') : SPEC_KIT.marker
  if (!installed && !(isExpanded && has(home))) return null
  const sigil = (installed ?? places[0])?.command.charAt(0) ?? '/'
  return sigil + (commandFormat === 'dot' ? name : name.replaceAll('.', '-'))
}
