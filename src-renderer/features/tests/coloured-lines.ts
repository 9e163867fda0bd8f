import { shallowRef, watch, type ShallowRef } from 'vue'
import { api } from '@renderer/app/api'

/** A run of a line's text, with the highlighter's classes. */
export interface Piece {
  text: string
  look: string
}

/** A token can span lines, so the highlighter's tree is flattened and then cut. */
function linesIn(html: string): Piece[][] {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html })
  const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT)
  const lines: Piece[][] = [[]]
  while (texts.nextNode()) {
    const { textContent, parentElement } = texts.currentNode
    for (const [index, text] of (textContent ?? '').split('\n').entries()) {
      if (index > 0) lines.push([])
      lines.at(-1)?.push({ text, look: parentElement?.className ?? '' })
    }
  }
  return lines
}

/** Each line of a file in syntax colours. It is empty until they come, and for a language that is not known. */
export function useColouredLines(path: string, code: () => string): ShallowRef<Piece[][]> {
  const lines = shallowRef<Piece[][]>([])
  const language = path.slice(path.lastIndexOf('.') + 1)
  watch(
    code,
    async (asked) => {
      lines.value = []
      const html = await api.documents.highlight({ code: asked, language })
      if (html !== null && asked === code()) lines.value = linesIn(html)
    },
    { immediate: true },
  )
  return lines
}
