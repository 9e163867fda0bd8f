import { resolve } from 'node:path'

/** The `paths` of tsconfig.json, for the bundler and the test runner. */
export const alias = {
  '@core': resolve('src-core'),
  '@main': resolve('src-main'),
  '@preload': resolve('src-preload'),
  '@renderer': resolve('src-renderer'),
  '@tests': resolve('tests'),
}
