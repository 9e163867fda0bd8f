import * as z from 'zod'
import { Refusal } from '@core/refusal'
import { signablesOf } from '@core/review/sign-off-subjects'
import { settle } from '@core/shape/choices'
import {
  proposalFrom,
  proposalSchema,
  requireShapeable,
  SHAPE_FIELDS,
  type ShapeField,
} from '@core/shape/proposal'
import { askProvider } from '../runs/ask'
import { promptNamed } from '../system/resources'
import { allSpecFolders, specNamed } from '../workspace/specs'
import { surveyOf } from '../workspace/surveying'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'
import { stateStore } from '../workspace/private-state'

const FORMS: Record<ShapeField, string> = {
  description:
    'It describes a new feature. Say who it is for, what they can do and what happens when that fails, in a few plain sentences. Leave out how it is built.',
  requirement: 'It is one requirement. Write one line that says what MUST happen, with no bullet and no id.',
  answer:
    'It answers an open question, and takes its place inside a sentence. Write as few words as settle it, on one line.',
}

/** So that a command line can decide in a second call, without asking the provider again. */
const lastProposal = stateStore('shape', z.object({ proposal: proposalSchema.optional() }))

/** A requirement of this spec, or of the folder's last one, shows which language the specs are in. */
async function languageNote(workspace: Workspace, spec?: string): Promise<string> {
  const [folder] = spec
    ? [specNamed(workspace, spec)]
    : allSpecFolders(workspace.files, (await surveyOf(workspace)).specs.slice(-1))
  const sample = folder && signablesOf(folder)[0]?.text.slice(0, 300)
  return sample
    ? `Write in the language and style of this requirement from the same project: ${JSON.stringify(sample)}`
    : 'Write in the language that the person wrote in.'
}

/** Asks the provider for better words, and works out what they add and drop. It changes nothing in the folder. */
export const propose = operation(
  {
    text: z.string().trim().min(1, 'write something first'),
    field: z.enum(SHAPE_FIELDS),
    spec: specName.optional(),
    /** What the text answers. */
    question: z.string().optional(),
  },
  async ({ text, field, spec, question }, workspace) => {
    requireShapeable(text)
    const prompt = promptNamed('shape', {
      form: FORMS[field] + (question ? ` The question: ${JSON.stringify(question)}` : ''),
      language: await languageNote(workspace, spec),
      text: JSON.stringify(text),
    })
    const proposal = proposalFrom(text, await askProvider(workspace, prompt))
    lastProposal(workspace).update(() => ({ proposal }))
    return proposal
  },
)

/** The last proposal's words, once every item has a choice. */
export const decide = operation({ choices: z.record(z.string(), z.string()) }, ({ choices }, workspace) => {
  const { proposal } = lastProposal(workspace).read()
  if (!proposal)
    throw new Refusal(
      'not-found',
      'Nothing has been shaped in this folder. Run `specdesk shape <text>` first.',
    )
  return { text: settle(proposal, choices) }
})
