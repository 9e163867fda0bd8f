import { joinPath } from '@core/paths'
import type { Settings } from '@core/settings/schema'
import { usualChecksOf } from '../runs/project-checks'
import type { Workspace } from '../workspace/workspace'

/** A file allows these commands, but only its words show that the project uses them. Null is never suggested. */
const SIGNS: Record<string, [file: string, sign: RegExp] | null> = {
  'npm test': ['package.json', /^(?![^]*no test specified)/],
  pytest: ['pyproject.toml', /pytest/],
  'python -m pytest': null,
  'uv run pytest': ['uv.lock', /name = "pytest"/],
  'ruff check': ['pyproject.toml', /ruff/],
  'cargo check': null,
  'go build': null,
  'bundle exec rspec': ['Gemfile', /rspec/],
  'bundle exec rake test': ['Gemfile', /minitest|test-unit|rails/],
  'make test': ['Makefile', /^test\s*:/m],
  'make check': ['Makefile', /^check\s*:/m],
  'make lint': ['Makefile', /^lint\s*:/m],
}

/** The checks that a project's own files point to, less those that are set. */
export function suggestChecks(
  workspace: Workspace,
  project: string,
  set: Settings['checks'],
): Settings['checks'] {
  const known = usualChecksOf(workspace, project)
  const isTwin = (command: string) =>
    (command.endsWith(' run test') && known.includes(command.replace(' run', ''))) ||
    (command === 'pytest' && known.includes('uv run pytest'))
  return known
    .filter((command) => {
      const sign = SIGNS[command]
      if (sign === null || isTwin(command)) return false
      return !sign || sign[1].test(workspace.files.readBytes(joinPath(project, sign[0])).toString())
    })
    .map((command) => ({
      name: command.replace(/^(?:npm|pnpm|yarn|bun) (?:run )?|^(?:uv run|bundle exec) |^\.\//, ''),
      command: command.startsWith('go ') ? `${command} ./...` : command,
    }))
    .filter(({ name, command }) => !set.some((check) => check.command === command || check.name === name))
}
