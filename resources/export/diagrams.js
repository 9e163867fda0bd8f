/* global document, mermaid */
// Runs in an exported page. Printing waits for `diagramsDrawn`.
globalThis.diagramsDrawn = (async () => {
  for (const [index, fence] of document.querySelectorAll('[data-language="mermaid"]').entries()) {
    const figure = document.createElement('div')
    try {
      figure.innerHTML = (await mermaid.render(`diagram-${index}`, fence.textContent)).svg
      figure.className = 'diagram'
    } catch (error) {
      figure.textContent = `This diagram could not be drawn. ${error.message}`
      figure.className = 'diagram-error'
    }
    fence.prepend(figure)
  }
})()
