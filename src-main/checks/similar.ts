import { countTerms, similarTo, type CountedPassage, type SimilarFeature } from '@core/checks/similarity'
import { Refusal } from '@core/refusal'
import { signablesOf } from '@core/review/sign-off-subjects'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { allSpecFolders } from '../workspace/specs'
import { perWorkspace } from '../workspace/workspace'
import { setImmediate as nextTurn } from 'node:timers/promises'

const MOST_SPECS = 2000
const SPECS_AT_ONCE = 20
const EXCERPT_LENGTH = 200

const changedAt = ({ files }: SpecFolder) => Math.max(0, ...files.map(({ modifiedAt }) => modifiedAt))

function passagesOf(folder: SpecFolder): CountedPassage[] {
  try {
    const { title, steps, record } = describeSpec(folder)
    const about = { spec: folder.path, title }
    const requirements = signablesOf(folder).map(({ id, text, file, line }) => ({
      passage: { ...about, id, text, file, line },
      counts: countTerms(text),
    }))
    const [first] = steps
    const file = first?.file ?? first?.expectedFile ?? ''
    const body = requirements.length === 0 && first?.written ? folder.read(file) : ''
    const text = record?.request ?? title
    const passage = { ...about, id: null, text: text.slice(0, EXCERPT_LENGTH), file, line: 1 }
    return [...requirements, { passage, counts: countTerms(`${title} ${record?.request ?? ''} ${body}`) }]
  } catch (error) {
    // The spec list and `specdesk check` name what cannot be read.
    if (error instanceof Refusal) return []
    throw error
  }
}

/** It is asked at each pause in typing, so a spec is read again only when its files have changed. */
export const similarityOf = perWorkspace(({ files }) => {
  const known = new Map<string, { stamp: string; passages: CountedPassage[] }>()
  async function find(description: string): Promise<SimilarFeature[]> {
    const folders = allSpecFolders(files)
      .sort((a, b) => changedAt(b) - changedAt(a))
      .slice(0, MOST_SPECS)
    let read = 0
    for (const folder of folders) {
      const stamp = JSON.stringify(folder.files)
      if (known.get(folder.path)?.stamp === stamp) continue
      known.set(folder.path, { stamp, passages: passagesOf(folder) })
      if (++read % SPECS_AT_ONCE === 0) await nextTurn()
    }
    return similarTo(
      description,
      folders.flatMap(({ path }) => known.get(path)?.passages ?? []),
    )
  }
  return { find, dispose: () => known.clear() }
})
