import { readdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { addUsage, type Usage } from '@core/runs/usage'
import { unlessMissing } from '../../system/errors'
import { log } from '../../system/log'
import type { Launch } from '../providers/provider'

// What a CLI does not announce, it often writes in its own log of the conversation. These only read.

/** On Windows the CLIs pay no heed to HOME, which a company often points at a network drive. */
export const homeOf = ({ env }: Pick<Launch, 'env'>, platform = process.platform): string =>
  (platform === 'win32' ? env.USERPROFILE : env.HOME) ?? homedir()

export const pathsIn = (folder: string): string[] =>
  (unlessMissing(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))

export const textIfPresent = (path: string | undefined): string =>
  (path && unlessMissing(() => readFileSync(path, 'utf8'))) ?? ''

/** Lines that are not JSON objects, such as a notice or one that is half written, are passed over. A null counts as missing. */
function parseJsonLines<Entry>(text: string): Entry[] {
  return text.split('\n').flatMap((line) => {
    try {
      return line.startsWith('{')
        ? [JSON.parse(line, (_key, value: unknown) => value ?? undefined) as Entry]
        : []
    } catch {
      return []
    }
  })
}

/** A new release of a CLI may change an event's shape. That costs the one event, and not the run. */
export function handleJsonLines<Entry>(text: string, handle: (entry: Entry) => void): void {
  for (const entry of parseJsonLines<Entry>(text)) {
    try {
      handle(entry)
    } catch (error) {
      log(error)
    }
  }
}

export const readLog = <Entry>(path: string | undefined): Entry[] => parseJsonLines(textIfPresent(path))

const isCount = (value: unknown): value is number => Number.isFinite(value)

export const tokens = (inputTokens = 0, outputTokens = 0, costUsd: number | null = null): Usage => ({
  inputTokens: isCount(inputTokens) ? inputTokens : 0,
  outputTokens: isCount(outputTokens) ? outputTokens : 0,
  costUsd: isCount(costUsd) ? costUsd : null,
})

export const totalOf = (parts: Iterable<Usage>): Usage | undefined =>
  [...parts].reduce<Usage | undefined>(addUsage, undefined)
