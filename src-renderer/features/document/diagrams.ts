import { messageOf } from '@core/refusal'
import { colorOf, isDark } from '@renderer/ui/color-scheme'

let drawn = 0

/** Draws a mermaid fence above its source. One that does not parse keeps its source and gains the reason. */
export async function drawDiagram(fence: HTMLElement): Promise<void> {
  const figure = document.createElement('div')
  try {
    // The one place where HTML is not our renderer's own: mermaid sanitises it at the strict level.
    figure.innerHTML = await renderSvg(fence.querySelector('code')?.textContent ?? '')
    figure.className = 'diagram'
  } catch (error) {
    figure.textContent = `This diagram could not be drawn. ${messageOf(error)}`
    figure.className = 'diagram-error'
  }
  fence.querySelector('.diagram, .diagram-error')?.remove()
  fence.prepend(figure)
}

async function renderSvg(source: string): Promise<string> {
  const { default: mermaid } = await import('mermaid')
  mermaid.initialize({
    startOnLoad: false,
    securityLevel: 'strict',
    suppressErrorRendering: true,
    theme: 'base',
    look: 'classic',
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
  return (await mermaid.render(`diagram-${++drawn}`, source)).svg
}
