import fc from 'fast-check'
import { expect, test } from 'vitest'
import { summarizeSettings } from './settings-summary'

const json = (secret) =>
  JSON.stringify(
    {
      env: { API_KEY: secret },
      hooks: { Stop: [{ matcher: secret, hooks: [{ command: `KEY=${secret} notify` }, { url: secret }] }] },
      mcpServers: {
        docs: { url: `https://${secret}.example.test` },
        db: { command: secret, args: [secret] },
      },
    },
    null,
    2,
  )

test('a settings file gives its names, however it was saved', () => {
  const summary = {
    keys: ['env', 'hooks', 'mcpServers'],
    hooks: [{ event: 'Stop', count: 2 }],
    servers: [
      { name: 'docs', remote: true },
      { name: 'db', remote: false },
    ],
  }
  expect(summarizeSettings('settings.json', json('x'))).toEqual(summary)
  expect(
    summarizeSettings('settings.json', `\uFEFF// Mine\r\n${json('x').replaceAll('\n', '\r\n')}`),
  ).toEqual(summary)
  expect(summarizeSettings('config.TOML', '\uFEFF[mcp_servers.db]\r\ncommand = "db"\r\n').servers).toEqual([
    summary.servers[1],
  ])
})

test('no value is in the summary, even of a file that is cut short', () => {
  const toml = (secret) => `key = "${secret}"\n[mcp_servers.db]\nenv = { KEY = "${secret}" }\n`
  fc.assert(
    fc.property(fc.string(), fc.nat(600), (tail, length) => {
      const secret = `dummy-secret${tail}`
      const summaries = [
        summarizeSettings('settings.json', json(secret).slice(0, length)),
        summarizeSettings('config.toml', toml(secret).slice(0, length)),
      ]
      expect(JSON.stringify(summaries)).not.toContain('dummy-secret')
    }),
  )
})
