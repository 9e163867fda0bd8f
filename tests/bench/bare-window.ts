import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { folderWith } from '../fixtures/folders.ts'
import { APP, launch, memoryOf } from './app.ts'
import { median, repeat, report } from './report.ts'

/** The units: how long a bare Electron and Vue window takes to paint, and how much memory it holds. */
export async function measureBareWindow() {
  const folder = folderWith({
    'package.json': { name: 'bare', main: 'main.js' },
    'main.js': `const { app, BrowserWindow, Menu } = require('electron')
      app.setPath('userData', __dirname + '/data')
      Menu.setApplicationMenu(null)
      app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'))`,
    'vue.js': readFileSync(join(APP, 'node_modules/vue/dist/vue.runtime.global.prod.js')),
    'index.html': `<div id="app"></div><script src="vue.js"></script>
      <script>Vue.createApp({ render: () => Vue.h('h1', 'Bare') }).mount('#app')</script>`,
  })
  let memory
  const times = await repeat(7, async (index) => {
    const { app, sinceLaunch } = await launch([folder], {})
    const time = await sinceLaunch('h1')
    if (index === 6) memory = await delay(2000).then(() => memoryOf(app))
    await app.close()
    return time
  })
  const B = { name: 'B', value: median(times) }
  const M = { name: 'M', value: memory, measure: 'MiB' }
  report('Bare window, launch to first paint', times, B)
  report('Bare window, memory', [memory], M)
  return { B, M }
}
