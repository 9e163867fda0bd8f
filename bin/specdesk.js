#!/usr/bin/env node
import { createRequire } from 'node:module'

// `import` would first scan the whole file for its exports.
createRequire(import.meta.url)('../out/main/cli.cjs')
