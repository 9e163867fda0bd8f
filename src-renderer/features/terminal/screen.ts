import '@xterm/xterm/css/xterm.css'
import { Terminal, type IFunctionIdentifier, type ITheme } from '@xterm/xterm'
import { colorOf } from '@renderer/ui/color-scheme'

/** The terminal's screen in the main process answers these, and a second answer would arrive as typing. */
const QUERIES: IFunctionIdentifier[] = [
  { final: 'c' },
  { prefix: '>', final: 'c' },
  { final: 'n' },
  { prefix: '?', final: 'n' },
  { intermediates: '$', final: 'p' },
  { prefix: '?', intermediates: '$', final: 'p' },
]

export const screenTheme = (): ITheme => ({
  background: colorOf('side'),
  foreground: colorOf('text'),
  cursor: colorOf('text'),
  selectionBackground: colorOf('accent-wash'),
})

export function createScreen(): Terminal {
  const screen = new Terminal({
    fontFamily: getComputedStyle(document.body).getPropertyValue('--font-mono'),
    fontSize: 12.5,
    lineHeight: 1.2,
    scrollback: 5000,
    // For marking the matches of a search.
    allowProposedApi: true,
    // CLIs choose colours for a dark background.
    minimumContrastRatio: 4.5,
    theme: screenTheme(),
  })
  for (const query of QUERIES) screen.parser.registerCsiHandler(query, () => true)
  return screen
}
