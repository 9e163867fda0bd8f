import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { writeFiles } from '@tests/fixtures/folders'
import { sendCount } from './usage-counts'

test("a count goes only to the user's collector, and carries no word of theirs", async () => {
  const received = []
  const collector = createServer(async (request, response) => {
    received.push(`${request.url} ${await text(request)}`)
    response.end()
  }).listen(0, '127.0.0.1')
  await once(collector, 'listening')
  const count = () => sendCount('runs', () => ({ provider: 'claude', step: 'secret-project' }))

  await count()
  writeFiles(process.env.SPECDESK_HOME, {
    'settings.json': { telemetryEndpoint: `http://127.0.0.1:${collector.address().port}` },
  })
  await count()
  collector.close()
  expect(received).toEqual([expect.stringMatching(/^\/v1\/metrics .*specdesk\.runs.*"claude".*"other"/)])
  expect(received[0]).not.toContain('secret')
})
