import { appendFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { folderWith } from '@tests/fixtures/folders'
import { damaged, objectFrom, runs } from '@tests/fixtures/fuzz'
import { providersIn } from '../providers/catalogue'
import { openHookLog } from './hooks'
import { soundReport, transcriptReader } from './transcript'

const CLIS = providersIn({ customProviders: [] }).filter(({ kind }) => kind === 'cli')
const TYPES = `result text error step_finish tool_use tool_result turn.completed turn.failed assistant.message
  session.error session.idle tool.execution_start message.part.updated permission.asked`.split(/\s+/)
const KEYS =
  `type result is_error error message usage input_tokens output_tokens total_cost_usd permission_denials
  tool_name tool_input item text role content stats data code part tokens cache input state session_id sessionID
  thread_id cost transcript_path background_tasks error_details`.split(/\s+/)

const event = fc
  .tuple(fc.constantFrom(...TYPES), objectFrom(KEYS, ['assistant', 'agent_message', 'denied', 'policy']))
  .map(([type, fields]) => ({ ...fields, type }))
const events = fc.array(event, { maxLength: 6 })

function launchIn(folder) {
  return {
    prompt: 'Plan',
    access: {},
    conversation: 'id',
    cwd: folder,
    env: { HOME: folder, USERPROFILE: folder },
  }
}

function expectSound({ usage, conversation = '', signal }) {
  expect([conversation, signal?.message ?? '']).toEqual([expect.any(String), expect.any(String)])
  for (const count of Object.values(usage ?? {})) expect(Number.isFinite(count ?? 0)).toBe(true)
}

test.for(CLIS)('any events from a headless $name leave a transcript of words and numbers', (provider) => {
  const launch = launchIn(folderWith())
  fc.assert(
    fc.property(events, damaged('{"type":"result","result":"Done"}'), (sent, torn) => {
      const transcript = { answer: '', refused: [] }
      ;[...sent.map((one) => JSON.stringify(one)), torn].forEach(
        transcriptReader(provider, transcript, launch),
      )
      expectSound(transcript)
      for (const text of [
        transcript.answer,
        transcript.failure ?? '',
        ...transcript.refused.map(({ what }) => what),
      ])
        expect(text).toBeTypeOf('string')
    }),
    runs(200),
  )
})

test.for(CLIS)('any hooks and sequences from $name in a terminal give sound reports', (provider) => {
  const folder = folderWith()
  const payload = fc.oneof(
    damaged('state=error:kind=permission:msg=T29wcw=='),
    fc.constantFrom('✦ Working', '◇', '4;0'),
  )
  fc.assert(
    fc.property(events, fc.array(payload, { maxLength: 3 }), (sent, payloads) => {
      const log = openHookLog(folder)
      const [names, listeners, reports] = [[], [], []]
      provider.watch(
        {
          onHook: (name, handle) => (names.push(name), log.onHook(name, handle)),
          onSequence: (_identifier, handle) => listeners.push(handle),
          reply: () => undefined,
          report: (report) => reports.push(soundReport(report)),
        },
        launchIn(folder),
      )
      const lines = sent.flatMap((one) => names.map((name) => `${JSON.stringify({ name, payload: one })}\n`))
      appendFileSync(log.env.SPECDESK_HOOK_LOG, lines.join(''))
      log.close()
      for (const listener of listeners) payloads.forEach(listener)
      reports.forEach(expectSound)
    }),
    runs(60),
  )
})
