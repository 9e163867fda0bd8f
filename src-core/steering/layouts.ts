/** Where an AI CLI looks, from a project's folder or from the user's home. A `*` stands for any name. */
export interface Layout {
  /** The first is the one to create. */
  rules?: string[]
  agents?: string[]
  /** Folders whose children hold a `SKILL.md`. */
  skills?: string[]
  /** Hooks that are programs of their own. */
  plugins?: string[]
  /** They declare hooks and MCP servers, and may hold secrets. */
  settings?: string[]
}

export interface ProviderLayout {
  /** Its values of the `aiProvider` setting. */
  ids: string[]
  name: string
  project: Layout
  user: Layout
}

export const PROVIDER_LAYOUTS: ProviderLayout[] = [
  {
    ids: ['claude', 'claude-vscode'],
    name: 'Claude Code',
    project: {
      rules: ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md'],
      agents: ['.claude/agents/*.md'],
      skills: ['.claude/skills'],
      settings: ['.claude/settings.json', '.claude/settings.local.json', '.mcp.json'],
    },
    user: {
      rules: ['.claude/CLAUDE.md', '.claude/rules/*.md'],
      agents: ['.claude/agents/*.md'],
      skills: ['.claude/skills'],
      settings: ['.claude/settings.json', '.claude.json'],
    },
  },
  {
    ids: ['codex'],
    name: 'Codex',
    project: {
      rules: ['AGENTS.md', 'AGENTS.override.md'],
      agents: ['.codex/agents/*.toml'],
      skills: ['.agents/skills', '.codex/skills'],
      settings: ['.codex/config.toml', '.codex/hooks.json'],
    },
    user: {
      rules: ['.codex/AGENTS.md', '.codex/AGENTS.override.md'],
      agents: ['.codex/agents/*.toml'],
      skills: ['.agents/skills', '.codex/skills'],
      settings: ['.codex/config.toml', '.codex/hooks.json'],
    },
  },
  {
    ids: ['gemini'],
    name: 'Gemini CLI',
    project: {
      rules: ['GEMINI.md'],
      agents: ['.gemini/agents/*.md'],
      skills: ['.gemini/skills', '.agents/skills'],
      settings: ['.gemini/settings.json'],
    },
    user: {
      rules: ['.gemini/GEMINI.md'],
      agents: ['.gemini/agents/*.md'],
      skills: ['.gemini/skills', '.agents/skills'],
      settings: ['.gemini/settings.json'],
    },
  },
  {
    ids: ['copilot', 'ide-chat'],
    name: 'Copilot',
    project: {
      rules: ['.github/copilot-instructions.md', 'AGENTS.md'],
      agents: ['.github/agents/*.md'],
      skills: ['.github/skills', '.agents/skills', '.claude/skills'],
      settings: ['.github/hooks/*.json', '.github/mcp.json', '.mcp.json'],
    },
    user: {
      rules: ['.copilot/copilot-instructions.md'],
      agents: ['.copilot/agents/*.md'],
      skills: ['.copilot/skills'],
      settings: ['.copilot/settings.json', '.copilot/mcp-config.json'],
    },
  },
  {
    ids: ['qwen'],
    name: 'Qwen Code',
    project: {
      rules: ['QWEN.md', 'AGENTS.md'],
      agents: ['.qwen/agents/*.md'],
      skills: ['.qwen/skills'],
      settings: ['.qwen/settings.json'],
    },
    user: {
      rules: ['.qwen/QWEN.md', '.qwen/rules/*.md'],
      agents: ['.qwen/agents/*.md'],
      skills: ['.qwen/skills'],
      settings: ['.qwen/settings.json'],
    },
  },
  {
    ids: ['opencode'],
    name: 'OpenCode',
    project: {
      rules: ['AGENTS.md'],
      agents: ['.opencode/agents/*.md', '.opencode/agent/*.md'],
      skills: ['.opencode/skills'],
      plugins: ['.opencode/plugins/*.js', '.opencode/plugins/*.ts'],
      settings: ['opencode.json', 'opencode.jsonc'],
    },
    user: {
      rules: ['.config/opencode/AGENTS.md'],
      agents: ['.config/opencode/agents/*.md'],
      skills: ['.config/opencode/skills'],
      plugins: ['.config/opencode/plugins/*.js', '.config/opencode/plugins/*.ts'],
      settings: [
        '.config/opencode/opencode.json',
        '.config/opencode/opencode.jsonc',
        '.opencode/opencode.jsonc',
      ],
    },
  },
  {
    ids: ['wibey', 'wibey-vscode'],
    name: 'Wibey',
    project: {
      rules: ['AGENTS.md'],
      agents: ['.wibey/agents/*.md'],
      skills: ['.wibey/skills'],
      settings: ['.wibey/hooks/hooks.json'],
    },
    user: {},
  },
  { ids: ['antigravity'], name: 'Antigravity', project: { rules: ['AGENTS.md'] }, user: {} },
]

/** Several CLIs read these, so they do not show which ones a person uses. */
export const SHARED_FILES =
  /(?:^|\/)(?:\.agents\/skills\/|\.claude\/skills\/|\.mcp\.json$)|(?<!(?:codex|opencode)\/)AGENTS\.md$/

export interface DocumentFolder {
  folder: string
  /** The id and name of the tool that reads it. */
  reader: string
  readBy: string
  ending: string
  /** What a new document starts with, so that its reader always applies it. */
  frontMatter?: string
  /** Where the reader really looks. SpecKit Companion puts documents here, but they are not loaded. */
  instead?: string
}

export const DOCUMENT_FOLDERS: DocumentFolder[] = [
  { folder: '.claude/rules', reader: 'claude', readBy: 'Claude Code', ending: '.md' },
  { folder: '.qwen/rules', reader: 'qwen', readBy: 'Qwen Code', ending: '.md' },
  {
    folder: '.github/instructions',
    reader: 'copilot',
    readBy: 'Copilot',
    ending: '.instructions.md',
    frontMatter: "---\napplyTo: '**'\n---\n\n",
  },
  { folder: '.kiro/steering', reader: 'kiro', readBy: 'Kiro', ending: '.md' },
  {
    folder: '.claude/steering',
    reader: 'claude',
    readBy: 'Claude Code',
    ending: '.md',
    instead: '.claude/rules',
  },
  { folder: '.qwen/steering', reader: 'qwen', readBy: 'Qwen Code', ending: '.md', instead: '.qwen/rules' },
]

export const documentFolderOf = (path: string): DocumentFolder | undefined =>
  /\.md$/i.test(path) ? DOCUMENT_FOLDERS.find(({ folder }) => `/${path}`.includes(`/${folder}/`)) : undefined
