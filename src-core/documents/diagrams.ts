/** How mermaid is held to a document's text, in the window and in an exported page. */
export const DIAGRAM_RULES = {
  startOnLoad: false,
  securityLevel: 'strict',
  maxTextSize: 50_000,
  maxEdges: 1000,
  suppressErrorRendering: true,
  look: 'classic',
} as const
