import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { CLIS } from './clis'
import { FORMATS } from './model-formats'

/**
 * A model on loopback. CLIs make side requests in any order, so it answers by content: the script gets the text
 * of the conversation's user turns and returns `{ write: { path: content }, run: [command] }`, `{ say }` or
 * `{ fail }`. After its calls the model ends its turn, unless the script gave a further answer as `next`.
 */
export async function startModel(script, tools = CLIS.claude.tools) {
  const prompts = []
  const requests = []
  const toolResults = []
  const nextByCall = new Map()
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}))
    const format = FORMATS.find(({ matches }) => matches(request.url))
    if (!format || request.url.includes('count_tokens')) return response.end('{}')
    const { prompt, isSide, toolResults: results } = format.read(body)
    let answer = { say: 'Done.' }
    if (results.length > 0) {
      toolResults.push(JSON.stringify(results))
      answer = [...nextByCall].find(([callId]) => toolResults.at(-1).includes(callId))?.[1] ?? answer
    } else if (!isSide) {
      prompts.push(prompt)
      requests.push({ url: request.url, ...body })
      answer = await script(prompt)
    }

    const { write = {}, run = [], say, fail, next } = answer
    if (fail) {
      const error = { type: 'error', error: { type: 'invalid_request_error', code: 400, message: fail } }
      return response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(error))
    }
    const calls = [
      ...Object.entries(write).map(([path, text]) => tools.write(path, text)),
      ...run.map(tools.run),
    ].map((call) => ({ ...call, callId: `call_${crypto.randomUUID().slice(-12)}` }))
    for (const { callId } of calls) nextByCall.set(callId, next)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of format.events(say ? [{ text: say }] : calls)) {
      if (event.type) response.write(`event: ${event.type}\n`)
      response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`)
    }
    response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    prompts,
    requests,
    toolResults,
    close: () => server.close().closeAllConnections(),
  }
}
