import { areas } from '../../operations'
import type { Operation } from '../../operations/operation'

export interface Tool {
  description: string
  /** Its input schema is the tool's. */
  operation: Operation<never, unknown>
  writes?: boolean
  /** Input that the server gives, and that an agent therefore cannot. */
  fixed?: (client: string) => Record<string, unknown>
  /** Input that stands where the agent gives none. */
  defaults?: Record<string, unknown>
}

const asAuthor = (author: string) => ({ author })

/** All that an agent can do. Approving, trusting, setting a status and running anything are left out. */
export async function loadTools(): Promise<Record<string, Tool>> {
  const [specs, specText, search, comments, review, record, checks, living, tests] = await Promise.all([
    areas.specs(),
    areas.specText(),
    areas.search(),
    areas.comments(),
    areas.review(),
    areas.record(),
    areas.checks(),
    areas.living(),
    areas.tests(),
  ])
  const creation = await areas.creation()
  return {
    list_specs: {
      description: 'List the specs with their path, title, status, next step and task counts.',
      operation: specs.list,
    },
    show_spec: {
      description: "Show a spec's status, steps, documents, requirements, open questions and run record.",
      operation: specs.show,
    },
    read_document: {
      description:
        "Read a document of a spec. `file` is relative to the spec's folder, such as plan.md. Without it, the spec itself.",
      operation: specText.read,
    },
    search_specs: {
      description:
        'Find the lines of all specs that have these words, ids or a "quoted phrase". It gives 100 lines unless `limit` says otherwise.',
      operation: search.lines,
      defaults: { limit: 100 },
    },
    create_spec: {
      description:
        "Make a new spec's folder from a description, for a person to run. Set `quick` for a small change, or `bug` for a bug report, whose fix waits for a test that is seen to fail.",
      operation: creation.create,
      writes: true,
      fixed: () => ({ images: [] }),
    },
    list_comments: {
      description: "List the reviewers' comments on a spec, each on the line where its words are now.",
      operation: comments.list,
    },
    reply_to_comment: {
      description: 'Answer a comment, by its id. It stays open.',
      operation: comments.reply,
      writes: true,
      fixed: asAuthor,
    },
    resolve_comment: {
      description: 'Close a comment, by its id, once you have done what it asks.',
      operation: comments.resolve,
      writes: true,
      fixed: asAuthor,
    },
    show_review: {
      description: 'Show which requirements a person has approved, and the changes that they ask for.',
      operation: review.show,
    },
    list_tests: {
      description:
        "List a spec's stories with the state of their acceptance tests, and each visible test with its code and how its red check ended.",
      operation: tests.show,
    },
    record_work: {
      description:
        "Record your work in the spec's run record. Give `step` with `event` to log a start or a finish, `task` to log a finished task and tick its box, and `notes` for decisions, concerns, coverage and checks.",
      operation: record.write,
      writes: true,
      fixed: () => ({ by: 'ai', at: undefined }),
    },
    check_specs: {
      description: 'Check one spec, or all of them, for faults in the writing, the plan and the tasks.',
      operation: checks.run,
    },
    load_living_specs: {
      description:
        'Give the standing requirements that govern these source files. Read them before you change the files.',
      operation: living.load,
      fixed: () => ({ spec: undefined }),
    },
  }
}
