import * as z from 'zod'
import { isMarkdown, nameOf } from '@core/paths'
import { Refusal } from '@core/refusal'
import { requirementChanges, type Commit } from '@core/review/requirement-changes'
import { requirementFilesOf } from '@core/review/sign-off-subjects'
import { subjectNamed, type Subject } from '../review/subject'
import { git } from '../workspace/git'
import type { Workspace } from '../workspace/workspace'
import { operation, specName } from './operation'

const commitName = z.string().regex(/^[^-]/, 'name a commit, such as HEAD')

/** The commits that changed the documents which hold the requirements, newest first. */
export const commits = operation(
  { spec: specName, limit: z.int().positive().default(50) },
  async ({ spec, limit }, workspace) => {
    const subject = subjectNamed(workspace, spec)
    const run = gitFor(workspace, subject)
    const files = requirementFiles(subject, [...subject.fileByKey.values()])
    if (!(await resolveCommit(run, 'HEAD')) || files.length === 0) return []
    const log = await run(
      'log',
      '--no-show-signature',
      `--max-count=${limit}`,
      '-z',
      '--format=%H%n%an%n%aI%n%s',
      '--',
      ...files,
    )
    return log.split('\0').flatMap((entry): Commit[] => {
      const [hash, author = '', date = '', title = ''] = entry.split('\n')
      return hash ? [{ hash, author, date, subject: title }] : []
    })
  },
)

/** What happened to each requirement since a commit or, with `within`, in that commit alone. */
export const changes = operation(
  { spec: specName, commit: commitName.default('HEAD'), within: z.boolean().default(false) },
  async ({ spec, commit, within }, workspace) => {
    const subject = subjectNamed(workspace, spec)
    const run = gitFor(workspace, subject)
    const hash = await resolveCommit(run, commit)
    if (!hash && commit !== 'HEAD') throw new Refusal('not-found', `There is no commit "${commit}".`)
    const then = await textsAt(run, subject, hash)
    if (within)
      return requirementChanges(
        await textsAt(run, subject, hash && (await resolveCommit(run, `${hash}^`))),
        then,
      )
    const files = requirementFiles(subject, [...subject.fileByKey.values()])
    return requirementChanges(then, new Map(files.map((file) => [file, subject.read(file)])))
  },
)

type Git = (...args: string[]) => Promise<string>

const gitFor =
  (workspace: Workspace, { folder }: Subject): Git =>
  (...args) =>
    git(workspace, ['--literal-pathspecs', ...args], workspace.files.resolve(folder))

/** Null for a name that is no commit, as HEAD is not in a new repository. */
async function resolveCommit(run: Git, name: string): Promise<string | null> {
  const found = await run('rev-list', '--ignore-missing', '--max-count=1', `${name}^{commit}`, '--').catch(
    (error: unknown) => {
      if (!/not a git repository/i.test(String(error))) throw error
      throw new Refusal('not-found', 'This folder is not in a git repository, so it has no history.')
    },
  )
  return found.trim() || null
}

function requirementFiles({ spec, path }: Subject, names: string[]): string[] {
  if (!spec) return names.filter((file) => file === nameOf(path))
  return requirementFilesOf({
    ...spec,
    files: names.filter(isMarkdown).map((file) => ({ file, size: 0, modifiedAt: 0 })),
  })
}

async function textsAt(run: Git, subject: Subject, hash: string | null): Promise<Map<string, string>> {
  const names = hash ? (await run('ls-tree', '-r', '-z', '--name-only', hash, '--', '.')).split('\0') : []
  const read = async (file: string) => [file, await run('cat-file', 'blob', `${hash}:./${file}`)] as const
  return new Map(await Promise.all(requirementFiles(subject, names).map(read)))
}
