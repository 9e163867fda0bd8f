import { createHash } from 'node:crypto'
import { definitionsIn } from '@core/documents/definitions'
import { DIAGRAM_RULES } from '@core/documents/diagrams'
import { createBaseParser, readFacts } from '@core/documents/parser'
import { renderFile } from '@core/documents/render'
import { isMarkdown, joinPath } from '@core/paths'
import { STATUS_LABELS } from '@core/record/status'
import { messageOf } from '@core/refusal'
import { railFilesOf } from '@core/specs/documents'
import type { Spec } from '@core/specs/spec'
import { resourceText } from '../system/resources'
import type { WorkspaceFiles } from '../workspace/files'
import { makeSelfContained, type ExportContext } from './export-tokens'

const { escapeHtml } = createBaseParser().utils

/** A spec's documents as one page that needs no other file and no network. `problems` names those left out. */
export async function exportPage(
  files: WorkspaceFiles,
  spec: Spec,
): Promise<{ html: string; problems: string[] }> {
  const problems: string[] = []
  const documents = railFilesOf(spec.steps).map((file, index) => {
    const path = joinPath(spec.path, file)
    return { file, path, anchor: `d${index + 1}` }
  })
  function tolerating<T>(read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      problems.push(messageOf(error))
    }
  }
  const readable = documents.flatMap(
    (document) => tolerating(() => ({ ...document, text: files.readText(document.path) })) ?? [],
  )
  const facts = readable
    .filter(({ path }) => isMarkdown(path))
    .map(({ path, text }) => ({ path, facts: readFacts(text) }))
  const context: ExportContext = {
    files,
    anchors: new Map(readable.map(({ path, anchor }) => [path, anchor])),
    definitions: new Map(definitionsIn(facts).map((definition) => [definition.id, definition])),
  }

  const sections = readable.map(({ file, path, anchor, text }) => {
    const rendered = tolerating(() =>
      renderFile(path, text, (tokens) => makeSelfContained(tokens, path, context)),
    )
    const body = (rendered?.blocks ?? [])
      .map(({ html, look }) => `<div class="block ${look}">${html}</div>`)
      .join('')
    const fixed = body
      .replaceAll('<input type="checkbox"', '$& disabled')
      .replaceAll('<details>', '<details open>')
    return `<section id="${anchor}"><p class="file">${escapeHtml(file)}</p><article class="prose">${fixed}</article></section>`
  })
  const script = sections.some((html) => html.includes('data-language="mermaid"'))
    ? await diagramScript()
    : ''
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`
  const summary = [
    STATUS_LABELS[spec.status],
    spec.branch,
    spec.tasks.total > 0 && `${spec.tasks.done} of ${spec.tasks.total} tasks`,
  ]

  const html = `<!doctype html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(spec.title)}</title>
<style>${['prose.css', 'structure.css', 'export.css'].map((name) => resourceText('styles', name)).join('')}</style>
</head><body>
<header><h1>${escapeHtml(spec.title)}</h1><p>${escapeHtml(summary.filter(Boolean).join(' · '))}</p>
<nav aria-label="Documents">${readable.map(({ file, anchor }) => `<a href="#${anchor}">${escapeHtml(file)}</a>`).join('')}</nav>
${problems.map((problem) => `<p class="problem">Left out: ${escapeHtml(problem)}</p>`).join('')}</header>
<main>${sections.join('\n')}</main>
${script && `<script>${script}</script>`}
</body></html>
`
  return { html, problems }
}

/** Mermaid needs a browser to lay a diagram out, so a page with diagrams carries it. */
async function diagramScript(): Promise<string> {
  const { default: mermaid } = await import('../../node_modules/mermaid/dist/mermaid.min.js?raw')
  return [
    // Either would end the script element early, or keep it from ending.
    mermaid.replace(/<(?=!--|\/script)/gi, '\\x3C'),
    `mermaid.initialize(${JSON.stringify({ ...DIAGRAM_RULES, theme: 'neutral' })})`,
    resourceText('export', 'diagrams.js'),
  ]
    .join(';\n')
    .replace(/\r\n?/g, '\n')
}
