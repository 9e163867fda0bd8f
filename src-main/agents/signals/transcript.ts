import { textOf } from '@core/record/stored'
import type { Launch, Report, SignallingCli, Transcript } from '../providers/provider'
import { handleJsonLines } from './session-logs'

/** Adds each line of a headless CLI's output to the transcript, whose words stay text whatever the CLI sent. */
export function transcriptReader(provider: SignallingCli, transcript: Transcript, launch: Launch) {
  const read = provider.reader(transcript, launch)
  return (line: string): void => {
    handleJsonLines<never>(line, read)
    transcript.answer = textOf(transcript.answer) ?? ''
    transcript.conversation = textOf(transcript.conversation) ?? undefined
    if (transcript.failure !== undefined) transcript.failure = textOf(transcript.failure) ?? ''
    for (const refused of transcript.refused) refused.what = textOf(refused.what) ?? 'a tool'
  }
}

/** The same for what a CLI in a terminal reports. */
export const soundReport = ({ signal, conversation, usage }: Report): Report => ({
  signal:
    signal?.message === undefined ? signal : { ...signal, message: textOf(signal.message) ?? undefined },
  conversation: textOf(conversation) ?? undefined,
  usage,
})
