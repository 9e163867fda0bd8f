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
  /** The end of its own details, before any task nested in it. */
  endLine: number
  /** The level-2 heading above it, or else the nearest deeper one. */
  phase: string | null
  /** Counts from 1 in each phase that has wave or join lines. */
  wave: number | null
  /** Marked `[P]`. */
  parallel: boolean
  /** Such as `US2`, from its tag or its phase. */
  story: string | null
  /** The paths that it names. */
  files: string[]
  /** The ids of the requirements that it names. */
  cites: string[]
}

export interface Scenario {
  /** `US2/AC1` in a story, and its own name under an OpenSpec requirement. */
  id: string
  text: string
  line: number
  endLine: number
}

export interface Requirement {
  /** `FR-001`, an OpenSpec requirement's name, or `2.3` for a Kiro criterion. */
  id: string
  /** Its statement, without markup. */
  text: string
  line: number
  /** The end of all of it: wrapped lines, nested lists and scenarios. */
  endLine: number
  form: 'item' | 'paragraph' | 'heading' | 'row'
  scenarios: Scenario[]
}

export interface Story {
  /** `US2`, or `2` for Kiro's "Requirement 2", which is a story with criteria. */
  id: string
  title: string
  priority: string | null
  line: number
  endLine: number
  scenarios: Scenario[]
}

export interface Question {
  id: string
  text: string
  line: number
}

/** A labelled line under the title that a header can show instead, such as `**Created**: 2026-03-02`. */
export interface Field {
  kind: 'branch' | 'date' | 'status'
  value: string
}

/** Something in the source that hides what comes after it. */
export interface Flaw {
  kind: 'open-fence' | 'too-deep'
  line: number
}

/** What a document says, as the one parser reads it. */
export interface DocumentFacts {
  headings: Heading[]
  tasks: Task[]
  requirements: Requirement[]
  stories: Story[]
  questions: Question[]
  fields: Field[]
  flaws: Flaw[]
}

/**
 * One top-level piece of a rendered document. Its elements carry `data-line` and `data-end` as offsets
 * from `line`, so a block that only moved keeps its HTML and its key, and is not drawn again.
 */
export interface Block {
  key: string
  html: string
  /** Classes for its wrapper, for a look that spans blocks, such as a card. */
  look: string
  line: number
  endLine: number
}

export interface RenderedDocument extends DocumentFacts {
  blocks: Block[]
}
