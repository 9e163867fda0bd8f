import { LRUCache } from 'lru-cache'
import { DIAGRAM_RULES } from '@core/documents/diagrams'
import { colorOf, isDark } from '@renderer/ui/color-scheme'

const drawings = new LRUCache<string, Promise<string>>({ max: 60 })
let drawn = 0

/** A diagram's SVG in the present theme. It rejects with the parser's message. */
export function svgOf(source: string): Promise<string> {
  const key = `${isDark.value} ${source}`
  const drawing = drawings.get(key) ?? renderSvg(source)
  drawings.set(key, drawing)
  return drawing
}

/** While any face is not loaded, mermaid asks the system about its family, which is slow. */
const loadFonts = () => Promise.allSettled([...document.fonts].map((face) => face.load()))

async function renderSvg(source: string): Promise<string> {
  const [{ default: mermaid }] = await Promise.all([import('mermaid'), loadFonts()])
  mermaid.initialize({
    ...DIAGRAM_RULES,
    theme: 'base',
    fontFamily: getComputedStyle(document.body).fontFamily,
    themeVariables: {
      darkMode: isDark.value,
      fontSize: '14px',
      background: colorOf('page'),
      primaryColor: colorOf('accent-wash'),
      primaryBorderColor: colorOf('accent'),
      primaryTextColor: colorOf('text'),
      secondaryColor: colorOf('selected'),
      tertiaryColor: colorOf('side'),
      tertiaryBorderColor: colorOf('line'),
      edgeLabelBackground: colorOf('page'),
      lineColor: colorOf('quiet'),
      textColor: colorOf('text'),
    },
  })
  // A fresh id each time, because mermaid removes any element that already has it.
  const { svg } = await mermaid.render(`diagram-${++drawn}`, source)
  // A title in the diagram's own source still wins, since mermaid names that with aria-labelledby.
  return svg.replace('<svg ', '<svg aria-label="Diagram" ')
}
