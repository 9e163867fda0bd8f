import { randomUUID } from 'node:crypto'
import { mkdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { isMarkdown, isWithin, joinPath, nameOf } from '@core/paths'
import type { TestFile, TestResult } from '@core/red-check/outcome'
import type { Project } from '@core/red-check/runner'
import { failsWithoutFile, invocationOf, outcomeOfRun } from '@core/red-check/runners'
import { Refusal } from '@core/refusal'
import type { SpecFolder } from '@core/specs/spec'
import { printedLines, runBounded } from '../agents/bounded'
import { WorkspaceFiles } from '../workspace/files'
import { sandboxPrefix } from './sandbox'
import type { Scratch } from './scratch'
import { furnishHome } from './toolchains'

export interface Limits {
  /** Ends the test that is running, and rejects. */
  signal?: AbortSignal
  /** For each run of a command. */
  limitMs?: number
}

/** Room for a first build from nothing. */
const LIMIT_MS = 300_000
const READ_CHARACTERS = 1_000_000
const SHOWN = { lines: 60, characters: 6000 }
/** Node's own frames and empty counts would crowd out the failure. */
const NOISE = /^\s+at (?:.* \()?node:\S+$|^ℹ \w+ 0$/

/** Runs tests in a scratch worktree, confined, each on a copy that no earlier run has touched. */
export async function openBench(scratch: Scratch, spec: SpecFolder, { signal, limitMs = LIMIT_MS }: Limits) {
  const [home, temporary] = [join(scratch.folder, 'home'), join(scratch.folder, 'tmp')]
  for (const folder of [home, temporary]) mkdirSync(folder)
  const tools = await furnishHome(home, scratch.dependencies)
  const cwd = join(scratch.copy, scratch.project)
  const copy = new WorkspaceFiles(scratch.copy)
  const inProject = (path: string) => joinPath(scratch.project, path)
  const project: Project = { read: (path) => textOrNull(copy, inProject(path)), owns: ownerOf(scratch, spec) }
  const prefix = await sandboxPrefix({
    scratch: scratch.folder,
    repository: { real: scratch.repository, copy: scratch.copy },
    readable: [...new Set([...tools.readable, ...scratch.dependencies.map(({ real }) => real)])].sort(),
    cwd,
  })
  const ownBins = scratch.dependencies
    .filter(({ path }) => isWithin(path.replace(/\/?[^/]+$/, ''), scratch.project))
    .map(({ path, real }) => join(real, nameOf(path) === 'node_modules' ? '.bin' : 'bin'))
  const env = {
    ...tools.env,
    PATH: [...ownBins.reverse(), ...tools.bins].join(delimiter),
    TMPDIR: temporary,
    // Outside the copy, so that a build is kept from one run to the next.
    CARGO_TARGET_DIR: join(home, 'target'),
    // Seatbelt cannot put the copy where an editable install looks for the code.
    ...(process.platform === 'darwin' && { PYTHONPATH: [join(cwd, 'src'), cwd].join(delimiter) }),
  }

  async function run({ path, content, argv }: TestFile, withFile: boolean) {
    await scratch.restore()
    if (withFile) await copy.write(inProject(path), content)
    const reportFile = `tmp/${randomUUID()}`
    const { runner, ...call } = invocationOf(argv, project, join(scratch.folder, reportFile))
    const bounds = { limitMs, keptCharacters: READ_CHARACTERS, signal }
    const ended = await runBounded([...prefix, '/usr/bin/env', '--', ...call.argv], {
      cwd,
      env: { ...env, ...call.env },
      ...bounds,
    })
    const ran = { ...ended, report: textOrNull(new WorkspaceFiles(scratch.folder), reportFile) }
    const result: TestResult = {
      outcome: outcomeOfRun(runner, ran, { path, project }),
      output: shown(runner?.readable?.(ran.output) ?? ran.output, scratch, cwd),
    }
    return { result, fails: () => failsWithoutFile(runner, ran, { path, project }) }
  }

  return {
    has: (path: string) =>
      scratch.files.some((file) => isWithin(inProject(path).toLowerCase(), file.toLowerCase())),
    run: async (test: TestFile) => (await run(test, true)).result,
    /** What the command printed if it fails with no test file, and else null. */
    async failureWithout(test: TestFile) {
      const { result, fails } = await run(test, false)
      return fails() ? result.output : null
    },
  }
}

export type Bench = Awaited<ReturnType<typeof openBench>>

/** The end of the output, with no path of this machine's folders, since it may be committed. */
function shown(output: string, { repository, copy, folder }: Scratch, cwd: string): string {
  const names = {
    'file://': '',
    [`${cwd}/`]: '',
    [cwd]: '.',
    [`${copy}/`]: '',
    [`${repository}/`]: '',
    [folder]: '<scratch>',
  }
  const named = Object.entries(names).reduce((text, [path, name]) => text.replaceAll(path, name), output)
  const lines = printedLines(named, cwd).filter((line) => !NOISE.test(line))
  return lines.slice(-SHOWN.lines).join('\n').slice(-SHOWN.characters)
}

function textOrNull(files: WorkspaceFiles, path: string): string | null {
  try {
    return files.readText(path)
  } catch (error) {
    if (error instanceof Refusal) return null
    throw error
  }
}

function ownerOf({ files }: Scratch, spec: SpecFolder): Project['owns'] {
  return (name) => {
    const word = name.replace(/\W/g, '')
    const path = new RegExp(`(?<![\\w.-])${word}(?:/|\\.py\\b)`)
    return (
      files.some((file) => path.test(file)) ||
      spec.files.some(({ file }) => isMarkdown(file) && path.test(spec.read(file)))
    )
  }
}
