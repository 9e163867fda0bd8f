import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/**
 * A model on loopback that speaks the Messages API. CLIs make side requests in any order, so it answers by content:
 * the script gets the text of the conversation's user turns and returns `{ write: { path: content } }`,
 * `{ say }` or `{ fail }`. After its writes, the model ends its turn.
 */
export async function startModel(script) {
  const prompts = []
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}))
    if (!request.url.startsWith('/v1/messages') || request.url.includes('count_tokens'))
      return response.end('{}')
    const blocksOf = ({ content }) =>
      typeof content === 'string' ? [{ type: 'text', text: content }] : content
    const turns = body.messages.filter(({ role }) => role === 'user').map(blocksOf)
    const isFollowUp = turns.at(-1).some(({ type }) => type === 'tool_result')
    if (!body.tools?.length || isFollowUp) return stream(response, [{ text: 'Done.' }])

    const prompt = turns
      .flat()
      .map(({ text }) => text ?? '')
      .join('\n')
    prompts.push(prompt)
    const { write = {}, say, fail } = await script(prompt)
    if (fail) {
      const error = { type: 'error', error: { type: 'invalid_request_error', message: fail } }
      return response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(error))
    }
    const calls = Object.entries(write).map(([file_path, content]) => ({
      name: 'Write',
      input: { file_path, content },
    }))
    stream(response, say ? [{ text: say }] : calls)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    prompts,
    close: () => server.close().closeAllConnections(),
  }
}

function stream(response, blocks) {
  const send = (type, data) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const usage = { input_tokens: 10, output_tokens: 10 }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  send('message_start', {
    message: {
      id: `msg_${crypto.randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    },
  })
  blocks.forEach(({ text, name, input }, index) => {
    const opening = text
      ? { type: 'text', text: '' }
      : { type: 'tool_use', id: `toolu_${crypto.randomUUID()}`, name, input: {} }
    const delta = text
      ? { type: 'text_delta', text }
      : { type: 'input_json_delta', partial_json: JSON.stringify(input) }
    send('content_block_start', { index, content_block: opening })
    send('content_block_delta', { index, delta })
    send('content_block_stop', { index })
  })
  send('message_delta', { delta: { stop_reason: blocks[0].text ? 'end_turn' : 'tool_use' }, usage })
  send('message_stop', {})
  response.end()
}
