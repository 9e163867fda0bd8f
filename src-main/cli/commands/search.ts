import type { Command } from 'commander'
import type { Hit } from '@core/search/hits'
import { areas } from '../../operations'
import { answer } from '../answer'
import { ranOnElectron } from '../electron-node'

export default function addSearchCommand(program: Command): void {
  program
    .command('search')
    .description('find the lines of all specs that have these words')
    .argument('<words...>', 'words, ids or a "quoted phrase"')
    .option('--limit <lines>', 'stop after this many lines', Number)
    .action(async (words: string[], { limit }: { limit?: number }, command: Command) => {
      if (await ranOnElectron()) return
      await answer(
        command,
        async (workspace) => (await areas.search()).lines(workspace, { words: words.join(' '), limit }),
        hitsInWords,
      )
    })
}

const hitsInWords = (hits: Hit[]): string =>
  hits.map(({ path, line, text }) => `${path}:${line}: ${text}`).join('\n') || 'No spec has those words.'
