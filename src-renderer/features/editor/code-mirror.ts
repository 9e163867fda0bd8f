import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { markdown, markdownLanguage } from '@codemirror/lang-markdown'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { search, searchKeymap } from '@codemirror/search'
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewPlugin,
} from '@codemirror/view'
import { tags } from '@lezer/highlight'

const colours = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '650' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: [tags.link, tags.url], color: 'var(--accent)' },
  { tag: tags.monospace, color: 'var(--good)' },
  { tag: [tags.processingInstruction, tags.comment, tags.contentSeparator], color: 'var(--quiet)' },
])

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.6', fontVariantLigatures: 'none' },
  '.cm-content': { padding: '10px 16px 110px 0', outline: 'none' },
  '.cm-cursor': { borderLeftColor: 'var(--text)' },
  '.cm-gutters': {
    padding: '0 6px 0 14px',
    border: 'none',
    background: 'var(--page)',
    color: 'var(--quiet)',
  },
  '.cm-activeLine': { background: 'var(--hover)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-searchMatch':
    {
      background: 'color-mix(in srgb, var(--accent) 24%, transparent)',
    },
  '.cm-panels': { borderColor: 'var(--line)', background: 'var(--side)', color: 'var(--text)' },
  '.cm-textfield, .cm-button': {
    width: 'auto',
    border: 'var(--hairline)',
    borderRadius: 'var(--radius)',
    background: 'var(--page)',
    fontSize: 'var(--size-small)',
  },
})

interface EditorOptions {
  parent: HTMLElement
  text: string
  /** The line to start on. */
  line?: number
  label: string
  /** Colours source code. Without it, the text is Markdown. */
  codeColours?: ViewPlugin<object>
  onChange: (text: string) => void
}

export function createEditor({
  parent,
  text,
  line = 1,
  label,
  codeColours,
  onChange,
}: EditorOptions): EditorView {
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      search({ top: true }),
      codeColours ?? markdown({ base: markdownLanguage, completeHTMLTags: false }),
      syntaxHighlighting(colours),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  })
  const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).from
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: line === 1 ? 'nearest' : 'start', yMargin: 40 }),
  })
  view.focus()
  return view
}
