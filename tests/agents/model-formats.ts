// The four ways in which the CLIs talk to a model. Each format reads a request as
// `{ prompt, isSide, toolResults }`, and turns `{ text }` and `{ name, input, callId }` blocks into server-sent events.

const id = (prefix) => `${prefix}_${crypto.randomUUID().replaceAll('-', '')}`
const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text ?? '').join('\n')

const messages = {
  matches: (url) => url.startsWith('/v1/messages'),
  read(body) {
    const turns = body.messages.filter(({ role }) => role === 'user').map(({ content }) => content)
    // What a person types after a failure joins the turn that holds the results.
    const last = /^(?:$|<system)/.test(textOf([turns.at(-1).at(-1)])) && turns.at(-1)
    return {
      prompt: turns.map(textOf).join('\n'),
      isSide: !body.tools?.length,
      toolResults: Array.isArray(last) ? last.filter(({ type }) => type === 'tool_result') : [],
    }
  },
  events(blocks) {
    const usage = { input_tokens: 1000, output_tokens: 100 }
    const message = {
      id: id('msg'),
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    }
    return [
      { type: 'message_start', message },
      ...blocks.flatMap(({ text, name, input, callId }, index) => [
        {
          type: 'content_block_start',
          index,
          content_block: text
            ? { type: 'text', text: '' }
            : { type: 'tool_use', id: callId, name, input: {} },
        },
        {
          type: 'content_block_delta',
          index,
          delta: text
            ? { type: 'text_delta', text }
            : { type: 'input_json_delta', partial_json: JSON.stringify(input) },
        },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: blocks[0].text ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ]
  },
}

const responses = {
  matches: (url) => url.startsWith('/v1/responses'),
  read: ({ input, text }) => ({
    prompt: input.flatMap(({ role, content }) => (role === 'user' ? textOf(content) : [])).join('\n'),
    isSide: Boolean(text?.format),
    toolResults: input.slice(-1).filter(({ type }) => type?.endsWith('_output')),
  }),
  events(blocks) {
    const itemOf = ({ text, name, input, callId }) => {
      if (text)
        return { type: 'message', role: 'assistant', id: id('msg'), content: [{ type: 'output_text', text }] }
      if (typeof input === 'string') return { type: 'custom_tool_call', call_id: callId, name, input }
      return { type: 'function_call', call_id: callId, name, arguments: JSON.stringify(input) }
    }
    const response = { id: id('resp'), usage: { input_tokens: 1000, output_tokens: 100, total_tokens: 1100 } }
    return [
      { type: 'response.created', response: { id: response.id } },
      ...blocks.map((block) => ({ type: 'response.output_item.done', item: itemOf(block) })),
      { type: 'response.completed', response },
    ]
  },
}

const gemini = {
  matches: (url) => url.includes(':streamGenerateContent'),
  read: ({ contents, tools }) => ({
    prompt: contents.flatMap(({ role, parts }) => (role === 'user' ? textOf(parts) : [])).join('\n'),
    isSide: !tools?.length,
    toolResults: contents.at(-1).parts.filter(({ functionResponse }) => functionResponse),
  }),
  events(blocks) {
    const parts = blocks.map(({ text, name, input, callId }) =>
      text ? { text } : { functionCall: { id: callId, name, args: input } },
    )
    return [
      {
        candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
        usageMetadata: { promptTokenCount: 1000, candidatesTokenCount: 100, totalTokenCount: 1100 },
      },
    ]
  },
}

const chat = {
  matches: (url) => url.startsWith('/v1/chat/completions'),
  read: (body) => ({
    prompt: body.messages.flatMap(({ role, content }) => (role === 'user' ? textOf(content) : [])).join('\n'),
    isSide: !body.tools?.length,
    toolResults: body.messages.slice(-1).filter(({ role }) => role === 'tool'),
  }),
  events(blocks) {
    const chunk = { id: id('chat'), object: 'chat.completion.chunk', created: 1, model: 'scripted' }
    const [{ text }] = blocks
    const tool_calls = blocks.map(({ name, input, callId }, index) => ({
      index,
      id: callId,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }))
    return [
      {
        ...chunk,
        choices: [{ index: 0, delta: { role: 'assistant', ...(text ? { content: text } : { tool_calls }) } }],
      },
      {
        ...chunk,
        choices: [{ index: 0, delta: {}, finish_reason: text ? 'stop' : 'tool_calls' }],
        usage: { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 },
      },
      '[DONE]',
    ]
  },
}

export const FORMATS = [messages, responses, gemini, chat]
