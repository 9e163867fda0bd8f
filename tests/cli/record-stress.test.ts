import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { lockFileOf, withFileLock } from '@main/system/file-lock'
import { alias } from '../../build/aliases.ts'
import { folderWith, recordOf } from '../fixtures/folders'

const SPEC = 'specs/001-a'
const RECORD = `${SPEC}/.spec-context.json`

/** The real writer in a program of its own, since a start of the whole command for each write would be slow. */
async function buildWriter() {
  const outDir = folderWith()
  await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      outDir,
      ssr: resolve(import.meta.dirname, '../fixtures/record-worker.ts'),
      rolldownOptions: { output: { entryFileNames: 'writer.mjs' } },
    },
  })
  return (folder, name, writes) =>
    spawn('node', [join(outDir, 'writer.mjs'), folder, name, writes], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
}

test('8 processes that make 50 writes each lose none, even when all find the last holder dead', async () => {
  const writer = await buildWriter()
  const folder = folderWith({ [RECORD]: { status: 'implementing', history: [] } })
  const lock = lockFileOf(join(folder, RECORD))
  const scope = await withFileLock(join(folder, RECORD), () => readFileSync(lock, 'utf8').split(':')[1])
  writeFileSync(lock, `${spawnSync('node', ['--version']).pid}:${scope}:gone`)

  const exits = await Promise.all([...'abcdefgh'].map((name) => once(writer(folder, name, '50'), 'close')))
  expect(exits.map(([code]) => code)).toEqual(Array(8).fill(0))
  const { history } = recordOf(folder, SPEC)
  expect(history).toHaveLength(400)
  expect(new Set(history.map(({ substep }) => substep)).size).toBe(400)
})

test(
  '200 kills in mid-write never tear the record, lose a finished write or leave the lock stuck',
  { timeout: 400_000 },
  async () => {
    const writer = await buildWriter()
    async function killFifty() {
      // Large, so that most of a writer's life is spent writing.
      const folder = folderWith({
        [RECORD]: { status: 'implementing', padding: 'x'.repeat(300_000), history: [] },
      })
      let finished = 0
      for (let kill = 0; kill < 50; kill++) {
        const child = writer(folder, `k${kill}`, 'Infinity')
        const closed = once(child, 'close')
        child.stdout.on('data', (dots) => (finished += dots.length))
        await once(child.stdout, 'data')
        await delay(kill % 10)
        child.kill('SIGKILL')
        expect(await closed).toEqual([null, 'SIGKILL'])
        const { padding, history } = recordOf(folder, SPEC)
        expect(padding).toHaveLength(300_000)
        expect(history.length).toBeGreaterThanOrEqual(finished)
      }
      await once(writer(folder, 'last', '1'), 'close')
      expect(readdirSync(join(folder, SPEC))).toEqual(['.spec-context.json'])
    }
    await Promise.all(Array.from({ length: 4 }, killFifty))
  },
)
