import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['src-*/**/*.test.ts', 'tests/cli/**/*.test.ts', 'tests/corpus/**/*.test.ts'],
    setupFiles: ['tests/fixtures/unit-setup.ts'],
    // Generous, so that a busy machine fails no test: speed is for the benchmarks to judge.
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
