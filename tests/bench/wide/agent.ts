const path = 'test/STORY.test.js'
const content = `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { total } from '../src/total.js'

test('STORY adds tax', () => {
  assert.equal(total(10), 12)
})
`
const reply = {
  tests: [
    { path, content, argv: ['node', '--test', path], scenarios: ['STORY-1'], requirements: ['FR-001'] },
  ],
}

/** What the agent prints as it begins to implement. Its command line does not hold these letters. */
export const BEGUN = 'Begun42'

// A long prompt comes in a file.
const script = `case "$SPECDESK_STEP" in
  plan) printf '# Plan\\n\\nChanged %s\\n' $$ > "$SPECDESK_SPEC/plan.md";;
  implement) echo Begun$((6*7)); sleep 600;;
  *) story=$({ printf %s "$2"; cat .specdesk-prompt-*; } 2>/dev/null | grep -o 'US[0-9][0-9]*' | head -1)
     printf %s "$1" | sed "s/STORY/$story/g";;
esac`

/** An agent that takes no time, so that a row shows only Specdesk's part. It writes a plan, or a story's red test. */
export const AGENT_SETTINGS = {
  aiProvider: 'script',
  customProviders: [{ id: 'script', command: ['sh', '-c', script, 'sh', JSON.stringify(reply), '{prompt}'] }],
  'tests.authors': 1,
}
