import { defineAsyncComponent } from 'vue'
import { isBug } from '@core/red-check/bug'
import { isClosed } from '@core/record/status'
import type { Spec } from '@core/specs/spec'
import type { Command, Feature } from '@renderer/app/features'
import { useOpenSpec } from '../viewer/store'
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
    return [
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
