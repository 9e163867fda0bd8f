import type { Tool } from './page.ts'

export const search = (tools: Tool[], word: string): Tool[] =>
  tools.filter(({ name }) => name.toLowerCase().split(' ').includes(word.toLowerCase()))
