import { Decoration, ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view'
import { piecesOf } from './colours'

const PAUSE_MS = 150

/** Colours an editor with the highlighter that the page uses, so that no language needs a second grammar. */
export const editorColours = (path: string): ViewPlugin<object> =>
  ViewPlugin.fromClass(
    class {
      marks = Decoration.none
      private timer?: number

      constructor(private readonly view: EditorView) {
        void this.colour()
      }

      update({ docChanged, changes }: ViewUpdate) {
        if (!docChanged) return
        this.marks = this.marks.map(changes)
        clearTimeout(this.timer)
        this.timer = window.setTimeout(() => void this.colour(), PAUSE_MS)
      }

      destroy() {
        clearTimeout(this.timer)
      }

      private async colour() {
        const { doc } = this.view.state
        const pieces = await piecesOf(path, doc.toString())
        if (doc !== this.view.state.doc) return
        let end = 0
        const marks = pieces.flatMap(({ text, look }) => {
          end += text.length
          return look && text ? Decoration.mark({ class: look }).range(end - text.length, end) : []
        })
        this.marks = Decoration.set(marks)
        this.view.dispatch({})
      }
    },
    { decorations: ({ marks }) => marks },
  )
