import { claude } from './claude'
import { wibey } from './plain'
import { commandIn, skillIn, type HandOff } from './provider'

/** Editors cut longer links short. The whole prompt is on the clipboard all the same. */
const LINK_LIMIT = 5000

const byLink = (start: string) => (prompt: string) => {
  const link = start + encodeURIComponent(prompt)
  return link.length > LINK_LIMIT ? [] : ['--open-url', link]
}

const editor = { kind: 'hand-off', mark: 'link-external' } as const

export const HAND_OFFS: HandOff[] = [
  {
    ...editor,
    id: 'ide-chat',
    name: 'VS Code Chat',
    mark: 'vscode',
    program: 'code',
    installedCommands: (name) => [
      skillIn('.github/skills', name),
      commandIn('.github/prompts', name, 'prompt.md'),
    ],
    send: byLink('vscode://GitHub.Copilot-Chat/chat?mode=agent&prompt='),
  },
  {
    ...editor,
    id: 'cursor-chat',
    name: 'Cursor Chat',
    mark: 'cursor',
    program: 'cursor',
    installedCommands: (name) => [skillIn('.cursor/skills', name), commandIn('.cursor/commands', name)],
    send: byLink('cursor://anysphere.cursor-deeplink/prompt?text='),
  },
  {
    ...editor,
    id: 'windsurf-chat',
    name: 'Windsurf Chat',
    program: 'windsurf',
    installedCommands: (name) => [commandIn('.windsurf/workflows', name)],
    send: byLink('windsurf://cascade/newChat?prompt='),
  },
  {
    ...editor,
    id: 'claude-vscode',
    name: 'Claude in VS Code',
    mark: 'claude',
    program: 'code',
    installedCommands: claude.installedCommands,
    send: byLink('vscode://anthropic.claude-code/open?prompt='),
  },
  {
    ...editor,
    id: 'wibey-vscode',
    name: 'Wibey panel',
    program: 'code',
    installedCommands: wibey.installedCommands,
  },
]
