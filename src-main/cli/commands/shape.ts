import { Option, type Command } from 'commander'
import type { Proposal, ShapeField } from '@core/shape/proposal'
import { areas } from '../../operations'
import { answer } from '../answer'
import { interruptibly } from '../interrupts'
import { table } from '../output'

const NEEDS_PERSON = 23

interface Options {
  field: ShapeField
  spec?: string
  decide?: boolean
}

export default function addShapeCommand(program: Command): void {
  program
    .command('shape')
    .description('ask the provider for better words, and see what they add and drop')
    .argument('<text...>', 'your words; with --decide, choices such as V1=keep L1=drop')
    .addOption(
      new Option('--field <field>', 'what the words are')
        .choices(['description', 'requirement', 'answer'])
        .default('description'),
    )
    .option('--spec <spec>', 'the spec whose language to write in')
    .option('--decide', 'settle the last proposal and print its words')
    .action((words: string[], { decide, ...options }: Options, command: Command) => {
      if (decide) {
        const pairs = words.map((word) => word.split('='))
        const choices = Object.fromEntries(
          pairs.map(([id = '', choice = '']) => [id.toUpperCase(), choice.toLowerCase()]),
        )
        return answer(
          command,
          async (workspace) => (await areas.shape()).decide(workspace, { choices }),
          ({ text }) => text,
        )
      }
      return answer(
        command,
        async (workspace) => {
          const { propose } = await areas.shape()
          const proposal = await interruptibly(workspace, () =>
            propose(workspace, { text: words.join(' '), ...options }),
          )
          if (proposal.introduced.length + proposal.lost.length > 0) process.exitCode = NEEDS_PERSON
          return proposal
        },
        inWords,
      )
    })
}

function inWords({ text, translation, introduced, lost }: Proposal): string {
  const items = [
    ...introduced.map(({ id, words, from }) => [
      id,
      from === null ? 'added, unexplained' : 'added',
      'keep|ask|remove',
      words,
    ]),
    ...lost.map(({ id, sentence }) => [id, 'lost', 'add-back|drop', sentence]),
  ]
  const wayOn = `Decide with: specdesk shape --decide ${items.map(([id]) => `${id}=…`).join(' ')}`
  return [
    text,
    translation && `In your language: ${translation}`,
    items.length > 0 && `${table(items)}\n\n${wayOn}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}
