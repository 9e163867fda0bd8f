import { build } from 'electron-vite'

// For `npm pack` and for installing from a git URL. After `npm ci`, set-up does the building.
if (process.env.npm_command !== 'ci') await build({ logLevel: 'warn' })
