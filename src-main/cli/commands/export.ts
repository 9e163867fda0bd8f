import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Command } from 'commander'
import { Refusal } from '@core/refusal'
import { areas } from '../../operations'
import { answer } from '../answer'
import { SPEC_NAMES } from '../help'

export default function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write a spec as one self-contained HTML file')
    .argument('<spec>', SPEC_NAMES)
    .requiredOption('--out <file>', 'the .html file to write')
    .action((spec: string, { out }: { out: string }, command: Command) =>
      answer(
        command,
        async (workspace) => {
          // This also keeps a slip from replacing one of the spec's own documents.
          if (!/\.html?$/i.test(out))
            throw new Refusal(
              'bad-input',
              '--out must name an .html file. For a PDF, choose Export as PDF in the app.',
            )
          const { html, problems } = await (await areas.exporting()).page(workspace, { spec })
          const path = resolve(out)
          mkdirSync(dirname(path), { recursive: true })
          writeFileSync(path, html)
          return { path, problems }
        },
        ({ path, problems }) =>
          [`Wrote ${path}`, ...problems.map((problem) => `Left out: ${problem}`)].join('\n'),
      ),
    )
}
