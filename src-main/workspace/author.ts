import { readFileSync } from 'node:fs'
import { homedir, userInfo } from 'node:os'
import { join } from 'node:path'
import { unlessMissing } from '../system/errors'
import type { Workspace } from './workspace'

const USER_NAME = /^\s*\[user\][^[]*?^\s*name\s*=\s*"?([^"\r\n#;]+)/im

/** Who is writing. Git's settings are read as files, because commenting needs no trust and git does. */
export function authorName({ files }: Workspace): string {
  if (process.env.SPECDESK_STEP) return 'Agent'
  const own = [
    join(homedir(), '.gitconfig'),
    join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'config'),
  ]
  const settings = [
    files.stat('.git/config')?.isFile() ? files.readBytes('.git/config').toString() : null,
    ...own.map((path) => unlessMissing(() => readFileSync(path, 'utf8'))),
  ]
  return settings.map((text) => USER_NAME.exec(text ?? '')?.[1]?.trim()).find(Boolean) ?? userInfo().username
}
