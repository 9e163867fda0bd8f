// Lines count from 1 in the untouched source, and `endLine` is the last one included.

export interface Heading {
  id: string
  level: number
  text: string
  line: number
}

export interface Task {
  id: string | null
  text: string
  done: boolean
  /** Kiro's `[ ]*`: counted, but it does not hold back completion. */
  optional: boolean
  line: number
}

export interface Requirement {
  id: string
  text: string
  line: number
  endLine: number
}

export interface Question {
  id: string
  text: string
  line: number
}

/** What a document says, as the one parser reads it. */
export interface DocumentFacts {
  headings: Heading[]
  tasks: Task[]
  requirements: Requirement[]
  questions: Question[]
}

/**
 * One top-level piece of a rendered document. Its elements carry `data-line` and `data-end` as offsets
 * from `line`, so a block that only moved keeps its HTML and its key, and is not drawn again.
 */
export interface Block {
  key: string
  html: string
  line: number
  endLine: number
}

export interface RenderedDocument extends DocumentFacts {
  blocks: Block[]
}
