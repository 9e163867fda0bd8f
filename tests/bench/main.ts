import { removeFolders } from '../fixtures/folders.ts'
import { measureBareWindow } from './bare-window.ts'
import { measureCommandLine } from './command-line.ts'
import { measureCorpus } from './corpus.ts'
import { measureDocuments } from './documents.ts'
import { measureLargestDocuments, measureLongLists, measureManyComments } from './large-documents.ts'
import { measureMemory } from './memory.ts'
import { measureRepositories } from './repositories.ts'
import { measureCalls } from './wide/calls.ts'
import { measureCommands, measureTools } from './wide/commands.ts'
import { measureScreens } from './wide/screens.ts'
import { measureLists, measureRuns } from './window.ts'

const groups = {
  lists: measureLists,
  documents: measureDocuments,
  runs: measureRuns,
  memory: measureMemory,
  cli: measureCommandLine,
  corpus: measureCorpus,
  repositories: measureRepositories,
  long: measureLongLists,
  comments: measureManyComments,
  largest: measureLargestDocuments,
  commands: measureCommands,
  tools: measureTools,
  calls: measureCalls,
  screens: measureScreens,
}
const chosen = process.argv.slice(2)

try {
  const units = await measureBareWindow()
  for (const [name, measure] of Object.entries(groups)) {
    if (chosen.length === 0 || chosen.includes(name)) await measure(units)
  }
} finally {
  removeFolders()
}
