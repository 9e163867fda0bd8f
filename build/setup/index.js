import { ensureBundle } from './bundle.js'
import { ensureElectron } from './electron.js'
import { ensurePackages } from './packages.js'
import { root } from './run.js'
import { ensureSystemPackages, systemPackages } from './system.js'

/**
 * Installs and builds whatever is missing.
 * @param {string[]} [extraSystemPackages]
 */
export function setUp(extraSystemPackages = []) {
  ensureSystemPackages([...systemPackages.compiler, ...systemPackages.window, ...extraSystemPackages])
  ensurePackages(root)
  ensureElectron()
  ensureBundle()
}
