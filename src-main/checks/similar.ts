import { countTerms, similarTo, type CountedPassage, type SimilarFeature } from '@core/checks/similarity'
import { Refusal } from '@core/refusal'
import { signablesOf } from '@core/review/sign-off-subjects'
import { describeSpec } from '@core/specs/describe'
import type { SpecFolder } from '@core/specs/spec'
import { paced } from '../system/pace'
import { specMemory } from '../workspace/spec-memory'
import { eachSpecFolder } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'

const MOST_SPECS = 2000
const EXCERPT_LENGTH = 200

const changedAt = ({ files }: SpecFolder) => Math.max(0, ...files.map(({ modifiedAt }) => modifiedAt))

function passagesOf(folder: SpecFolder): CountedPassage[] {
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
}

/** Similarity is asked for at each pause in typing. */
const rememberedPassages = specMemory(passagesOf)

export async function similarSpecs(workspace: Workspace, description: string): Promise<SimilarFeature[]> {
  const folders: { folder: SpecFolder; at: number }[] = []
  for await (const folder of eachSpecFolder(workspace)) folders.push({ folder, at: changedAt(folder) })
  const passagesIn = rememberedPassages(workspace)
  const passages: CountedPassage[][] = []
  for await (const { folder } of paced(folders.sort((a, b) => b.at - a.at).slice(0, MOST_SPECS))) {
    try {
      passages.push(passagesIn(folder))
    } catch (error) {
      // The spec list and `specdesk check` name what cannot be read.
      if (!(error instanceof Refusal)) throw error
    }
  }
  return similarTo(description, passages.flat())
}
