import { runTool } from './setup/tools.js'

const [name = '', ...args] = process.argv.slice(2)
runTool(name, args)
