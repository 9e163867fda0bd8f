import { stringify } from 'smol-toml'

const KEY = 'dummy-key-for-tests'
const call = (name, input) => ({ name, input })
const shellCall = (name) => (command) => call(name, { command, description: 'Run it' })
const writeFile = (file_path, content) => call('write_file', { file_path, content })

/** How each real CLI is pointed at the scripted model from a throwaway home, and how a model calls its tools. */
export const CLIS = {
  claude: {
    name: 'Claude Code',
    tools: { write: (file_path, content) => call('Write', { file_path, content }), run: shellCall('Bash') },
    home: (_url, folder) => ({
      '.claude.json': {
        hasCompletedOnboarding: true,
        projects: { [folder]: { hasTrustDialogAccepted: true } },
      },
    }),
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_AUTH_TOKEN: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '1',
      DISABLE_AUTOUPDATER: '1',
      DISABLE_TELEMETRY: '1',
    }),
  },
  codex: {
    name: 'Codex',
    tools: {
      write: (path, text) =>
        call(
          'apply_patch',
          `*** Begin Patch\n*** Add File: ${path}\n${text.trimEnd().replace(/^/gm, '+')}\n*** End Patch`,
        ),
      run: (cmd) => call('exec_command', { cmd }),
    },
    home: (url, folder) => ({
      '.codex/config.toml': stringify({
        model_provider: 'scripted',
        // Specdesk's own permissions must win over this.
        sandbox_mode: 'danger-full-access',
        check_for_update_on_startup: false,
        analytics: { enabled: false },
        features: { plugins: false, apps: false, daemon_updates: false },
        model_providers: {
          scripted: {
            name: 'Scripted',
            base_url: `${url}/v1`,
            env_key: 'SCRIPTED_KEY',
            wire_api: 'responses',
            request_max_retries: 0,
            stream_max_retries: 0,
          },
        },
        projects: { [folder]: { trust_level: 'trusted' } },
      }),
    }),
    env: () => ({ SCRIPTED_KEY: KEY }),
  },
  gemini: {
    name: 'Gemini CLI',
    tools: { write: writeFile, run: shellCall('run_shell_command') },
    home: () => ({
      '.gemini/settings.json': {
        model: { name: 'gemini-2.5-pro' },
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
      },
    }),
    env: (url) => ({ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url }),
  },
  copilot: {
    name: 'Copilot CLI',
    tools: { write: (path, file_text) => call('create', { path, file_text }), run: shellCall('bash') },
    home: (_url, folder) => ({ '.copilot/config.json': { trustedFolders: [folder] } }),
    env: (url) => ({
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: 'scripted',
      COPILOT_AUTO_UPDATE: 'false',
    }),
  },
  qwen: {
    name: 'Qwen Code',
    tools: { write: writeFile, run: shellCall('run_shell_command') },
    home: () => ({
      '.qwen/settings.json': {
        general: { enableAutoUpdate: false },
        ui: { enableFollowupSuggestions: false },
        memory: { enableManagedAutoMemory: false },
      },
    }),
    env: (url) => ({
      OPENAI_API_KEY: KEY,
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_MODEL: 'scripted',
      QWEN_USAGE_STATISTICS_ENABLED: 'false',
    }),
  },
  opencode: {
    name: 'OpenCode',
    tools: { write: (filePath, content) => call('write', { filePath, content }), run: shellCall('bash') },
    home: (url) => ({
      '.config/opencode/opencode.json': {
        model: 'scripted/m',
        enabled_providers: ['scripted'],
        provider: {
          scripted: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { m: {} },
          },
        },
      },
    }),
    env: () => ({
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      npm_config_offline: 'true',
    }),
  },
}
