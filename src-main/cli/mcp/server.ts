import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import * as z from 'zod'
import { outcomeOf, type Outcome } from '@core/refusal'
import { version } from '../../../package.json'
import { Workspace } from '../../workspace/workspace'
import type { GlobalOptions } from '../answer'
import { loadTools, type Tool } from './tools'

const INSTRUCTIONS =
  "The specs of this project. Name a spec by its path, its folder's name or its number. Record your work with record_work, and never edit .spec-context.json yourself. Only a person can approve a requirement."

/** Serves a folder until the client closes its input. */
export async function serve({ C: folder = '.' }: GlobalOptions): Promise<void> {
  // Whoever calls is an agent, so all that takes a person is refused.
  process.env.SPECDESK_STEP ||= 'mcp'
  const workspace = new Workspace(folder)
  const server = new McpServer({ name: 'specdesk', version }, { instructions: INSTRUCTIONS })
  const calls = new Set<Promise<unknown>>()

  for (const [name, tool] of Object.entries(await loadTools())) {
    const { description, operation, writes = false, fixed, defaults } = tool
    const annotations = { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false }
    server.registerTool(name, { description, inputSchema: schemaOf(tool), annotations }, async (input) => {
      const client = server.server.getClientVersion()?.name || 'Agent'
      const call = outcomeOf(() =>
        operation(workspace, { ...defaults, ...input, ...fixed?.(client) } as never),
      )
      calls.add(call)
      return resultOf(await call.finally(() => calls.delete(call)))
    })
  }

  await server.connect(new StdioServerTransport())
  await once(process.stdin, 'end')
  // The last requests may still be on their way to their tools.
  await setImmediate()
  await Promise.all(calls)
  await workspace.dispose()
}

/** Strict, so that a misspelt key is an error and not work that goes unrecorded. */
function schemaOf({ operation, fixed }: Tool) {
  const hidden = fixed?.('') ?? {}
  const fields = Object.entries<z.ZodType>((operation.input as z.ZodObject).shape)
  return z.strictObject(Object.fromEntries(fields.filter(([key]) => !(key in hidden))))
}

function resultOf(outcome: Outcome<unknown>) {
  const value = outcome.ok ? outcome.value : outcome.message
  const text = typeof value === 'string' ? value : JSON.stringify(value)
  return { content: [{ type: 'text' as const, text }], isError: !outcome.ok }
}
