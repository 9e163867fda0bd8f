import { setUp } from './setup/index.js'

setUp()
