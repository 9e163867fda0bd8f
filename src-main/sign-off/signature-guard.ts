import { rmSync } from 'node:fs'
import { outcomeOf } from '@core/refusal'
import type { TurnGuard } from '../runs/turn-guard'
import { withFileLock } from '../system/file-lock'
import { paced } from '../system/pace'
import { surveyOf } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'
import { committedText } from './gate'
import { noteInLedger, rightfulText } from './ledger'
import { reviewPathOf } from './reading'

interface Snapshot {
  since: number
  /** Each spec's review.json by the spec's path, or null where it has none. */
  texts: Map<string, string | null>
}

/** Stands for a file that is too large or not UTF-8, which can be replaced but not put back. */
const UNREADABLE = '\0'

function contentOf({ files }: Workspace, path: string): string | null {
  if (!files.stat(path)?.isFile()) return null
  try {
    return files.readText(path)
  } catch {
    return UNREADABLE
  }
}

async function readAll(workspace: Workspace): Promise<Snapshot['texts']> {
  const texts: Snapshot['texts'] = new Map()
  for await (const spec of paced((await surveyOf(workspace)).specs))
    texts.set(spec.path, contentOf(workspace, reviewPathOf(spec)))
  return texts
}

/** An agent cannot sign. Its changes to any review.json are undone, and a person's decisions meanwhile stand. */
export const signatureGuard: TurnGuard<Snapshot> = {
  beforeTurn: async (workspace) => ({ since: Date.now(), texts: await readAll(workspace) }),

  async afterTurn(workspace, turn, before) {
    const now = await readAll(workspace)
    // A spec that was archived or renamed takes its review along.
    const moved = [...before.texts].flatMap(([spec, text]) => (now.has(spec) ? [] : [text]))
    const undone: string[] = []
    for (const [spec, text] of now) {
      const path = reviewPathOf({ path: spec })
      if (!before.texts.has(spec) && moved.includes(text)) continue
      if (spec !== turn.spec?.path) {
        if (text === (before.texts.get(spec) ?? null)) continue
        // A pull or a change of branch, which is not the agent's doing.
        if (text === (await committedText(workspace, path))) continue
      }
      if (await putBack(workspace, path, before.texts.get(spec) ?? null, before.since)) undone.push(path)
    }
    if (undone.length === 0) return null
    return `${undone.join(' and ')} changed during the agent's turn. Only a person signs, so that was undone. Your own decisions stand.`
  },
}

function putBack(workspace: Workspace, path: string, text: string | null, since: number): Promise<boolean> {
  const { files } = workspace
  return withFileLock(files.resolve(path), async () => {
    const displaced = contentOf(workspace, path)
    // If the copy never parsed, no decision can be laid over it.
    const outcome = await outcomeOf(() => rightfulText(workspace, path, text, since))
    const restored = outcome.ok ? outcome.value : displaced
    if (restored === displaced || restored === UNREADABLE) return false
    if (restored === null) rmSync(files.resolve(path))
    else await files.write(path, restored)
    noteInLedger(workspace, path, { restored, displaced, since })
    return true
  })
}
