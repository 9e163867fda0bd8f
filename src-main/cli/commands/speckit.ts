import { Argument, type Command } from 'commander'
import {
  ADDON_IDS,
  ADDONS,
  hintsFor,
  setupCommand,
  type AddonId,
  type SetupId,
  type SpecKitSetup,
} from '@core/addons/catalogue'
import { Refusal } from '@core/refusal'
import { areas } from '../../operations'
import { answer } from '../answer'
import { consentTo, type ConsentOptions } from '../consent'
import { table } from '../output'

const SETUPS: [SetupId, string][] = [
  ['init', 'set up Spec Kit in this project'],
  ['upgrade', 'upgrade Spec Kit and its files in this project'],
  ['companion', 'install or upgrade the Companion extension'],
]

export default function addSpecKitCommands(program: Command): void {
  const speckit = program
    .command('speckit')
    .description("set up Spec Kit, and install Specdesk's add-ons for it")

  speckit
    .command('list')
    .description('say what is installed')
    .action((_options, command: Command) =>
      answer(command, async (workspace) => (await areas.addons()).describe(workspace, {}), setupInWords),
    )

  speckit
    .command('add')
    .description('install or update an add-on')
    .addArgument(new Argument('<add-on>').choices(ADDON_IDS))
    .option('--yes', 'install, instead of listing what would change')
    .action((id: AddonId, options: ConsentOptions, command: Command) =>
      answer(
        command,
        async (workspace) => {
          const { preview, install } = await areas.addons()
          const { changes, calls, effects } = await preview(workspace, { id })
          const files = changes.map(({ path, replaces }) => (replaces ? `${path} (replaced)` : path))
          consentTo(
            {
              'To write': files,
              'To run': calls.map((args) => `specify ${args.join(' ')}`),
              'Spec Kit then': effects,
            },
            options,
          )
          await install(workspace, { id })
          return { id, files: changes.map(({ path }) => path) }
        },
        () => `Installed: ${ADDONS[id].name}.`,
      ),
    )

  for (const [id, description] of SETUPS) {
    speckit
      .command(id)
      .description(description)
      .option('--yes', 'run it, instead of printing the command')
      .action((options: ConsentOptions, command: Command) =>
        answer(
          command,
          async (workspace) => {
            const { describe, setUp } = await areas.addons()
            consentTo({ 'To run': [setupCommand(id, await describe(workspace, {}))] }, options)
            if ((await setUp(workspace, { id })).failed)
              throw new Refusal('failed', 'The installer failed. Its own words are above.')
            return describe(workspace, {})
          },
          setupInWords,
        ),
      )
  }
}

const setupInWords = (setup: SpecKitSetup) =>
  [
    table([
      ['Spec Kit', setup.initialised ? (setup.version ?? 'installed') : 'absent'],
      ['companion', setup.hasCompanion ? 'installed' : 'absent'],
      ...ADDON_IDS.map((id) => [id, setup.addons[id], ADDONS[id].summary]),
    ]),
    ...hintsFor(setup).map(({ text }) => text),
  ].join('\n\n')
