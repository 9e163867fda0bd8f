import { defineConfig } from '@playwright/test'

export default defineConfig({
  // Generous, so that a busy machine fails no test: speed is for the benchmarks to judge.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Windows on one display would take the focus from each other.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'window', testDir: 'tests/e2e', outputDir: 'test-results/window' },
    { name: 'screenshots', testDir: 'tests/screenshots' },
    // These drive other makers' terminal interfaces. One that needs its second try is reported as flaky.
    {
      name: 'agents',
      retries: process.env.CI ? 1 : 0,
      testDir: 'tests/agents',
      outputDir: 'test-results/agents',
      testIgnore: '**/node_modules/**',
    },
  ],
})
