import { defineAsyncComponent } from 'vue'
import type { AcceptanceTest } from '@core/acceptance/stored'
import { nameOf } from '@core/paths'
import { isBug } from '@core/red-check/bug'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import type { Command, Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
import { useAmbiguities } from './ambiguities'
import { useTests } from './store'

const hasTests = ({ steps, record }: Spec) => isBug(record) || steps.some(({ written }) => written)

export default {
  specViews: [
    {
      id: 'tests',
      label: 'Tests',
      icon: 'beaker',
      section: 'Proof',
      order: 19,
      component: defineAsyncComponent(() => import('./TestsPage.vue')),
      available: hasTests,
    },
  ],
  needs: () => useAmbiguities().needs,
  commands() {
    const open = useOpenSpec()
    const tests = useTests()
    const command = (
      id: string,
      title: string,
      icon: string,
      when: (spec: Spec) => boolean,
      run?: () => unknown,
    ): Command => ({
      id: `tests.${id}`,
      title: `Spec: ${title}`,
      icon,
      available: () => open.spec !== undefined && hasTests(open.spec) && when(open.spec),
      run() {
        open.show('tests')
        return run?.()
      },
    })
    const canWrite = ({ status, record }: Spec) =>
      !isClosed(status) && !isBug(record) && !tests.isWriting && (!tests.shown || tests.unwritten.length > 0)
    const onTest = (
      id: string,
      verb: string,
      icon: string,
      run: (test: AcceptanceTest) => void,
    ): Command => ({
      id: `tests.${id}`,
      get title() {
        return `Test: ${verb} ${nameOf(tests.currentTest?.path ?? '')}`
      },
      icon,
      available: () => tests.currentTest !== undefined,
      run: () => tests.currentTest && run(tests.currentTest),
    })
    const ambiguous = () =>
      tests.stories.find((story) => story.state === 'ambiguous' && tests.canChange(story))
    const conflictIndex = () => ambiguous()?.conflicts.findIndex(({ picked }) => !picked) ?? -1
    const pick = (side: 'a' | 'b'): Command => ({
      id: `tests.pick-${side}`,
      get title() {
        return `Test: Pick Reading ${side.toUpperCase()} of ${ambiguous()?.conflicts[conflictIndex()]?.scenario ?? 'a Scenario'}`
      },
      icon: 'check',
      available: () => ambiguous() !== undefined,
      run: () => tests.pick(ambiguous()?.id ?? '', conflictIndex() + 1, side),
    })
    return [
      onTest('edit', 'Edit', 'edit', tests.beginEdit),
      onTest('ask', 'Ask Again for', 'comment', ({ path }) => tests.beginRemark(path, 'ask')),
      onTest('reject', 'Reject', 'close', ({ path }) => tests.beginRemark(path, 'reject')),
      pick('a'),
      pick('b'),
      command('show', 'Show the Acceptance Tests', 'beaker', () => true),
      command('write', 'Write Acceptance Tests', 'beaker', canWrite, () => tests.write()),
      command('stop', 'Stop Writing Tests', 'debug-stop', () => tests.isWriting, tests.stop),
      command(
        'send',
        'Send Test Comments to the Author',
        'send',
        () => tests.pendingComments > 0,
        tests.send,
      ),
    ]
  },
} satisfies Feature
