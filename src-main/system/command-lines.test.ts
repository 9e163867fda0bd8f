import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { needsUnix } from '@tests/fixtures/systems'
import { fitsCommandLine, ptyCommand, shellWord, windowsProgram } from './command-lines'
import { onceReleased } from './held-files'

const SHIM = 'C:\\Users\\Zoë (work)\\AppData\\Roaming\\npm\\claude.CMD'
const word = fc.string({ unit: fc.constantFrom(...'a \\"\'$`%&|^<>!();*é') })

/** The arguments that Microsoft's C runtime finds in a command line. */
function windowsArguments(line) {
  const words = []
  let quoted = false
  let current
  for (let at = 0; at < line.length; at++) {
    const slashes = /^\\*/.exec(line.slice(at))[0].length
    if (line[at] === ' ' && !quoted) {
      if (current !== undefined) words.push(current)
      current = undefined
    } else if (line[at + slashes] !== '"') current = (current ?? '') + line[at]
    else {
      at += slashes
      current = (current ?? '') + '\\'.repeat(slashes / 2)
      if (slashes % 2) current += '"'
      else if (quoted && line[at + 1] === '"') current += line[++at]
      else quoted = !quoted
    }
  }
  return current === undefined ? words : [...words, current]
}

test('sh reads any quoted word as it was', () => {
  needsUnix('sh')
  const words = [...fc.sample(word, 300), 'two\nlines']
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${words.map(shellWord).join(' ')}`])
  expect(String(printed).split('\0').slice(0, -1)).toEqual(words)
})

test('a Windows program in a terminal gets its arguments as they were', () => {
  fc.assert(
    fc.property(fc.array(word), (args) => {
      const [program, line] = ptyCommand('C:\\Program Files\\agent.exe', args, 'win32')
      expect([program, ...windowsArguments(line)]).toEqual(['C:\\Program Files\\agent.exe', ...args])
    }),
    { numRuns: 500, examples: [[['"Add a cart"', 'C:\\my shop\\', '']]] },
  )
})

test('a .cmd shim in a terminal runs through cmd.exe, which finds no sign of its own outside quotes', () => {
  expect(ptyCommand(SHIM, ['--allowedTools', 'Bash(npm test:*)'], 'win32')).toEqual([
    windowsProgram('cmd.exe'),
    `/d /e:on /v:off /s /c ""${SHIM}" "--allowedTools" "Bash(npm test:*)""`,
  ])
  fc.assert(
    fc.property(fc.array(word), (args) => {
      const line = /^[^"]*"(.*)"$/.exec(ptyCommand(SHIM, args, 'win32')[1])[1]
      expect(line.replace(/"[^"]*"/g, '')).toMatch(/^ *$/)
      expect(line.replaceAll('%%cd:~,%', '')).not.toContain('%')
      // `%cd:~,%` expands to nothing, which parts a `%` from any name after it.
      expect(windowsArguments(line.replaceAll('%%cd:~,%', '%'))).toEqual([SHIM, ...args])
    }),
    { numRuns: 500 },
  )
})

test('on other systems a terminal gets the arguments as a list', () => {
  expect(ptyCommand('/opt/a.cmd', ['a b'], 'darwin')).toEqual(['/opt/a.cmd', ['a b']])
})

test('a shim takes less than a program does, and no line break', () => {
  const fits = (text) => [SHIM, 'C:\\agent.exe'].map((program) => fitsCommandLine(program, [text]))
  expect(fits('x'.repeat(4000))).toEqual([true, true])
  expect(fits('one\ntwo')).toEqual([false, true])
  expect(fits('%20'.repeat(1300))).toEqual([false, true])
  expect(fits('"'.repeat(20_000))).toEqual([false, false])
  expect(fits('\0')).toEqual([false, false])
})

test('a file that Windows holds open is tried again, and elsewhere the refusal stands', async () => {
  const heldFor = (tries) => () => {
    if (tries-- > 0) throw Object.assign(new Error('held'), { code: 'EPERM' })
    return 'replaced'
  }
  expect(await onceReleased(heldFor(2), 'win32')).toBe('replaced')
  await expect(onceReleased(heldFor(1), 'linux')).rejects.toThrow('held')
})
