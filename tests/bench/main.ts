import { removeFolders } from '../fixtures/folders.ts'
import { measureBareWindow } from './bare-window.ts'
import { measureCommandLine } from './command-line.ts'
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
  repositories: measureRepositories,
  documents: measureDocuments,
  long: measureLongLists,
  comments: measureManyComments,
  largest: measureLargestDocuments,
  runs: measureRuns,
  memory: measureMemory,
  cli: measureCommandLine,
  // These print a second table, so they come last.
  commands: measureCommands,
  tools: measureTools,
  calls: measureCalls,
  screens: measureScreens,
}
const chosen = process.argv.slice(2)

console.log('| What a user waits for | Median (range) | Ratio | Target |\n| --- | --- | --- | --- |')
try {
  const units = await measureBareWindow()
  for (const [name, measure] of Object.entries(groups)) {
    if (chosen.length === 0 || chosen.includes(name)) await measure(units)
  }
} finally {
  removeFolders()
}
