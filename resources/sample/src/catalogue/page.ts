export interface Tool {
  name: string
  onShelf: boolean
}

export const linesFor = (tools: Tool[]): string[] =>
  tools.map(({ name, onShelf }) => `${name}: ${onShelf ? 'on the shelf' : 'on loan'}`)
