import type { Usage } from '@core/runs/usage'
import { tokens } from '../signals/session-logs'
import type { Transcript } from './provider'

export type MessageUsage = Record<string, number | undefined>

interface ResultEvent {
  type: string
  session_id?: string
  result?: string
  is_error?: boolean
  error?: { message?: string }
  total_cost_usd?: number
  usage?: MessageUsage
  permission_denials?: { tool_name: string; tool_input: { file_path?: string; command?: string } }[]
}

export const usageOfMessage = (usage: MessageUsage, costUsd?: number): Usage =>
  tokens(
    (usage.input_tokens ?? 0) +
      (usage.cache_read_input_tokens ?? 0) +
      (usage.cache_creation_input_tokens ?? 0),
    usage.output_tokens,
    costUsd,
  )

/** Reads the event that ends Claude Code's headless output, and Qwen Code's too. */
export const readResultEvent = (transcript: Transcript) => (event: ResultEvent) => {
  if (event.type !== 'result') return
  transcript.complete = true
  transcript.answer = event.result ?? ''
  transcript.conversation = event.session_id
  transcript.usage = usageOfMessage(event.usage ?? {}, event.total_cost_usd)
  // A failed result still has the subtype "success".
  if (event.is_error) transcript.failure = event.error?.message ?? transcript.answer
  transcript.refused = (event.permission_denials ?? []).map(({ tool_name, tool_input }) => ({
    isEdit: /write|edit/i.test(tool_name),
    what: tool_input.file_path ?? tool_input.command ?? tool_name,
  }))
}
