import { joinPath } from '@core/paths'
import { objectOf } from '@core/record/stored'
import { isPlainRule } from '@core/runs/access'
import { readSettings } from '../workspace/settings'
import { jsonObjectIn } from '../workspace/json-object'
import type { Workspace } from '../workspace/workspace'

const SCRIPTS = ['test', 'lint', 'typecheck', 'check', 'build']
const PACKAGE_MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun' }
const BY_FILE = {
  'Cargo.toml': ['cargo test', 'cargo check', 'cargo clippy'],
  'go.mod': ['go test', 'go vet', 'go build'],
  'pyproject.toml': ['pytest', 'python -m pytest', 'ruff check'],
  'uv.lock': ['uv run pytest'],
  'pom.xml': ['mvn test'],
  gradlew: ['./gradlew test'],
  Gemfile: ['bundle exec rspec', 'bundle exec rake test'],
  Makefile: ['make test', 'make check', 'make lint'],
}

/** The commands that the `checks` grant allows. */
export function checksOf(workspace: Workspace, project: string, more: string[] = []): string[] {
  const set = readSettings(workspace).settings.checks.map(({ command }) => command.trim())
  return [...new Set([...usualChecksOf(workspace, project), ...[...set, ...more].filter(isPlainRule)])]
}

/** The usual commands of the tools that a project's files point to. */
export function usualChecksOf({ files }: Workspace, project: string): string[] {
  const has = ([file]: [string, unknown]) => files.stat(joinPath(project, file))
  const scripts = objectOf(jsonObjectIn(files, joinPath(project, 'package.json')).scripts)
  const manager = Object.entries(PACKAGE_MANAGERS).find(has)?.[1] ?? 'npm'
  return [
    ...('test' in scripts && manager !== 'bun' ? [`${manager} test`] : []),
    ...SCRIPTS.filter((name) => name in scripts).map((name) => `${manager} run ${name}`),
    ...Object.entries(BY_FILE)
      .filter(has)
      .flatMap(([, commands]) => commands),
  ]
}
