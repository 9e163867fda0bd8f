import type { Provider } from './provider'

export const claude: Provider = {
  name: 'Claude Code',
  program: 'claude',
  installCommand: 'npm install --global @anthropic-ai/claude-code',
  installedCommands: (step) => [
    { file: `.claude/skills/speckit-${step}/SKILL.md`, command: `/speckit-${step}` },
    { file: `.claude/commands/speckit.${step}.md`, command: `/speckit.${step}` },
  ],
  argumentsFor: ({ prompt, permissionMode, specFolder }) => [
    // Always named: left to itself, the CLI starts in a mode that does not ask.
    ...['--permission-mode', permissionMode === 'interactive' ? 'manual' : 'bypassPermissions'],
    // A name with a wildcard or a bracket could widen the rule, so such a folder gets none.
    ...(/^[\p{L}\p{M}\p{N}_./-]+$/u.test(specFolder) ? ['--allowedTools', `Edit(./${specFolder}/**)`] : []),
    '--',
    prompt,
  ],
}
