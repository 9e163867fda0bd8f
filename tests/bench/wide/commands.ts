import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { folderWith, recordOf } from '../../fixtures/folders.ts'
import { APP } from '../app.ts'
import { median, repeat } from '../report.ts'
import { folderNameOf } from '../workspaces.ts'
import { DELTA, DESCRIPTION, idOf, UNBUILT, WORK } from './projects.ts'
import { measureCases, once, sampled, timed } from './table.ts'

/** A command's words, for its nth sample. With `after`, those of one that puts things back and is not timed. */
const undone = (words, after) => Object.assign(words, { after })

const COMMANDS = {
  project: {
    similar: () => ['similar', DESCRIPTION],
    check: once(() => ['check']),
    doctor: () => ['doctor'],
    search: () => ['search', 'refund', 'ledger', '--limit', '100'],
    export: () => ['export', WORK, '--out', join(folderWith(), 'spec.html')],
    'comment add': () => ['comment', 'add', WORK, 'Why?', '--line', '6'],
    'review approve': undone(
      () => ['review', 'approve', WORK],
      () => ['review', 'clear', WORK],
    ),
    changes: () => ['changes', WORK],
    history: () => ['history', WORK, 'HEAD~3'],
    verify: () => ['verify', WORK],
    'living drift': () => ['living', 'drift'],
    'living fold': undone(
      () => ['living', 'fold', DELTA],
      () => ['living', 'unfold', DELTA],
    ),
    'tests write <story>': once(() => ['tests', UNBUILT, 'write', 'US1']),
  },
  '5,000 specs': {
    'show <number>': () => ['show', '3'],
    new: () => ['new', DESCRIPTION],
    'run --step': () => ['run', folderNameOf(4), '--step', 'plan'],
  },
  '10,000 entries': {
    'record --task': (n, { size }) => ['record', WORK, '--task', idOf('T', size.tasks - 2 - n)],
    'record --sync-tasks': Object.assign(() => ['record', WORK, '--sync-tasks'], { restores: WORK }),
    'doctor <spec>': () => ['doctor', WORK],
    'merge-driver run': (n, { folder }) => ['merge-driver', 'run', ...divergedRecords(folder)],
  },
  '30 stories': { tests: () => ['tests', UNBUILT], approve: () => ['approve', UNBUILT] },
}

function divergedRecords(folder) {
  const base = recordOf(folder, WORK)
  const side = (by) => ({ ...base, history: [...base.history, { ...base.history.at(-1), by }] })
  const sides = folderWith({ base, ours: side('cli'), theirs: side('user') })
  return ['base', 'ours', 'theirs'].map((name) => join(sides, name))
}

const TOOLS = {
  project: {
    list_specs: () => ({}),
    read_document: () => ({ spec: WORK }),
    search_specs: () => ({ words: 'refund ledger' }),
    list_comments: () => ({ spec: WORK }),
    reply_to_comment: (n) => ({ spec: WORK, id: `c${n}`, text: 'Done.' }),
    show_review: () => ({ spec: WORK }),
    check_specs: () => ({ spec: WORK }),
    load_living_specs: (n, { source }) => ({ files: [source(n)] }),
  },
  '5,000 specs': { show_spec: () => ({ spec: '3' }) },
  '10,000 entries': { record_work: (n) => ({ spec: WORK, notes: { decisions: [`Choice ${n}`] } }) },
}

async function bareNode() {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const starts = await repeat(9, () => timed(() => execFileSync('node', ['-e', ''], { env })))
  return { name: 'N', value: median(starts.map(({ time }) => time)) }
}

export async function measureCommands() {
  const unit = await bareNode()
  const connect = (project) => ({
    sample: (command) =>
      sampled(command, async (n) => {
        const words = command(n, project)
        const sample = await timed(() => project.specdesk(words))
        if (command.after) project.specdesk(command.after())
        if (command.restores)
          execFileSync('git', ['checkout', '-q', command.restores], { cwd: project.folder })
        return sample
      }),
  })
  for (const [pair, commands] of Object.entries(COMMANDS))
    await measureCases({ through: 'Command', unit, pair, cases: commands, isCode: true, connect })
}

export async function measureTools() {
  const unit = await bareNode()
  async function connect(project) {
    const client = new Client({ name: 'bench', version: '1.0.0' })
    const args = [join(APP, 'bin/specdesk.js'), 'mcp']
    await client.connect(
      new StdioClientTransport({ command: 'node', args, cwd: project.folder, env: project.env }),
    )
    async function call(name, input) {
      const { isError, content } = await client.callTool({ name, arguments: input })
      if (isError) throw new Error(`${name}: ${content[0].text}`)
    }
    return {
      sample: (input, name) => sampled(input, (n) => timed(() => call(name, input(n, project)))),
      close: () => client.close(),
    }
  }
  for (const [pair, tools] of Object.entries(TOOLS))
    await measureCases({ through: 'MCP tool', unit, pair, cases: tools, isCode: true, connect })
}
