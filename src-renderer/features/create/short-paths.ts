/** The two ways past the full path, with the words that the form uses for each. */
export const SHORT_PATHS = {
  bug: {
    label: 'Bug',
    icon: 'bug',
    hint: 'For a bug report: a short spec, then a test that is seen to fail before the fix and to pass after it',
    field: 'Describe the bug',
    guidance:
      'Give the steps, what you expected and what happened. A test is seen to fail before the fix, and to pass after it.',
    example: 'Renew a loan on its last day. I expected seven more days, but the due date stays as it was…',
  },
  quick: {
    label: 'Quick Change',
    icon: 'zap',
    hint: 'For a small change: a short spec, its plan and its tasks in one step',
    field: 'Describe the change',
    guidance: 'Say what should be different. One step writes a short spec, its plan and its tasks.',
    example: 'Show the due date beside each tool in the list of my loans…',
  },
}

export type ShortPath = keyof typeof SHORT_PATHS

export const SHORT_PATH_IDS = Object.keys(SHORT_PATHS) as ShortPath[]
