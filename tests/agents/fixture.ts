import { delimiter, join } from 'node:path'
import { test as base } from '../fixtures/desk'
import { writeFiles } from '../fixtures/folders'
import { startModel } from './scripted-model'

const CLI_FOLDER = join(import.meta.dirname, 'node_modules/.bin')

/** `withClaude(folder, script)` opens the app with the real Claude Code, a throwaway home and a scripted model. */
export const test = base.extend({
  async withClaude({ desk }, use) {
    let model
    await use(async (folder, script) => {
      model = await startModel(script)
      writeFiles(desk.home, {
        '.claude.json': {
          hasCompletedOnboarding: true,
          projects: { [folder]: { hasTrustDialogAccepted: true } },
        },
      })
      await desk.launch(folder, {
        PATH: CLI_FOLDER + delimiter + process.env.PATH,
        ANTHROPIC_BASE_URL: model.url,
        ANTHROPIC_AUTH_TOKEN: 'dummy-key-for-tests',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_MAX_RETRIES: '1',
        DISABLE_AUTOUPDATER: '1',
        DISABLE_TELEMETRY: '1',
      })
      return model
    })
    model?.close()
  },
})

export { expect } from '../fixtures/desk'
