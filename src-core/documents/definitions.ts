import type { DocumentFacts } from './document'

/** What an id such as FR-003, T012 or US2 stands for. */
export interface Definition {
  id: string
  text: string
  path: string
  line: number
  /** For a task. */
  done?: boolean
}

/** Each id's first definition. Give the documents in their order, so that a plan's summary never outranks the spec. */
export function definitionsIn(documents: { path: string; facts: DocumentFacts }[]): Definition[] {
  const found = new Map<string, Definition>()
  for (const { path, facts } of documents) {
    const all: Definition[] = [
      ...facts.requirements.map(({ id, text, line }) => ({ id, text, path, line })),
      ...facts.stories.map(({ id, title, line }) => ({ id, text: title, path, line })),
      ...facts.tasks.flatMap(({ id, text, line, done }) =>
        id
          ? {
              id,
              text: text
                .replace(/\*\*|`/g, '')
                .slice(id.length)
                .replace(/^[:.\s]+/, ''),
              path,
              line,
              done,
            }
          : [],
      ),
    ]
    for (const definition of all) if (!found.has(definition.id)) found.set(definition.id, definition)
  }
  return [...found.values()]
}
