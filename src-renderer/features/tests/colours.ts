import { shallowRef, watch, type ShallowRef } from 'vue'
import { api } from '@renderer/app/api'

/** A run of text, with the highlighter's classes. */
export interface Piece {
  text: string
  look: string
}

/** A file's text in syntax colours, or nothing for a language that is not known. */
export async function piecesOf(path: string, code: string): Promise<Piece[]> {
  const html = await api.documents.highlight({ code, language: path.slice(path.lastIndexOf('.') + 1) })
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html ?? '' })
  const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT)
  const pieces: Piece[] = []
  while (texts.nextNode()) {
    const { textContent, parentElement } = texts.currentNode
    pieces.push({ text: textContent ?? '', look: parentElement?.className ?? '' })
  }
  return pieces
}

/** A comment or a string can span lines, so it is cut at each. */
export function byLine(pieces: Piece[]): Piece[][] {
  const lines: Piece[][] = []
  for (const { text, look } of pieces)
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0 || lines.length === 0) lines.push([])
      lines.at(-1)?.push({ text: part, look })
    }
  return lines
}

/** Each line of a file in syntax colours. It is empty until they come. */
export function useColouredLines(path: string, code: () => string): ShallowRef<Piece[][]> {
  const lines = shallowRef<Piece[][]>([])
  watch(
    code,
    async (asked) => {
      lines.value = []
      const pieces = await piecesOf(path, asked)
      if (asked === code()) lines.value = byLine(pieces)
    },
    { immediate: true },
  )
  return lines
}
