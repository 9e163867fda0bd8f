import { execFile } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import electron from 'electron'
import { APP, test as base } from '../fixtures/desk'
import { folderWith, writeFiles } from '../fixtures/folders'
import { CLIS } from './clis'
import { startModel } from './scripted-model'

const CLI_FOLDER = join(import.meta.dirname, 'node_modules/.bin')

/** Qwen Code needs Node 22, which Electron has whatever the system's is. */
function qwenOnElectron() {
  // Without this flag, its argument parser takes Electron for a packaged app and the script for a prompt.
  const asNode = 'ELECTRON_RUN_AS_NODE=1 NODE_OPTIONS=--import=data:text/javascript,process.defaultApp=true'
  const folder = folderWith({ qwen: `#!/bin/sh\n${asNode} exec '${electron}' '${CLI_FOLDER}/qwen' "$@"\n` })
  chmodSync(join(folder, 'qwen'), 0o755)
  return folder
}

export const test = base.extend({
  /**
   * `setUpCli(id, folder, script)` gives a real CLI a throwaway home and a scripted model, and makes it the provider.
   * The model that it returns has `env`, for the app, and `specdesk(...args)`, which runs the command line.
   */
  async setUpCli({ desk }, use) {
    const models = []
    await use(async (id, folder, script) => {
      const model = await startModel(script, CLIS[id].tools)
      models.push(model)
      writeFiles(desk.home, CLIS[id].home(model.url, folder))
      const PATH = [qwenOnElectron(), CLI_FOLDER, process.env.PATH].join(delimiter)
      const env = { PATH, ...CLIS[id].env(model.url) }
      // Claude Code is found first without it.
      if (id !== 'claude') writeFiles(desk.data, { 'settings.json': { aiProvider: id } })
      const specdesk = (...args) =>
        new Promise((resolve) =>
          execFile(
            process.execPath,
            [join(APP, 'bin/specdesk.js'), '-C', folder, ...args],
            { env: { ...desk.env, ...env } },
            (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
          ),
        )
      return { ...model, env, specdesk }
    })
    for (const model of models) model.close()
  },

  /** `withCli(id, folder, script)` does that, and opens the app. */
  async withCli({ desk, setUpCli }, use) {
    await use(async (id, folder, script) => {
      const model = await setUpCli(id, folder, script)
      await desk.launch(folder, model.env)
      return model
    })
  },

  async withClaude({ withCli }, use) {
    await use((folder, script) => withCli('claude', folder, script))
  },
})

export { expect } from '../fixtures/desk'
