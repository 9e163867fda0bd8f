import { defineAsyncComponent } from 'vue'
import { canResume, isWalking, pipelineTitle, type Pipeline } from '@core/pipelines/pipeline'
import { api } from '@renderer/app/api'
import type { Command, Feature } from '@renderer/app/features'
import { useSpecs } from '../specs/store'
import { useOpenSpec } from '../viewer/store'
import AutoButton from './AutoButton.vue'
import PipelineHost from './PipelineHost.vue'
import PipelineNotice from './PipelineNotice.vue'
import RunThroughButton from './RunThroughButton.vue'
import { waitsForPerson } from './standing'
import { usePipelines } from './store'

export default {
  regions: [
    { region: 'create.actions', order: 90, component: AutoButton },
    { region: 'spec.notices', order: -10, component: PipelineNotice },
    { region: 'spec.footer.actions', order: 80, component: RunThroughButton },
    { region: 'window.overlays', component: PipelineHost },
    {
      region: 'overview.sections',
      order: -10,
      component: defineAsyncComponent(() => import('./AssumptionList.vue')),
    },
  ],
  specViews: [
    {
      id: 'waves',
      label: 'Waves',
      icon: 'type-hierarchy-sub',
      section: 'Run',
      component: defineAsyncComponent(() => import('./WavesView.vue')),
      available: () => Boolean(usePipelines().waves?.length),
    },
  ],
  needs: () =>
    Object.values(usePipelines().bySpec)
      .filter((pipeline) => pipeline !== undefined)
      .filter(waitsForPerson)
      .map((pipeline) => ({
        spec: pipeline.spec,
        icon: 'debug-pause',
        words: `${pipelineTitle(pipeline)} ${pipeline.checkpoint ? 'waits at a checkpoint' : 'has stopped'}`,
        action: 'Open',
        run: () => useSpecs().open(pipeline.spec),
      })),
  commands() {
    const open = useOpenSpec()
    const pipelines = usePipelines()
    const current = () => open.spec && pipelines.bySpec[open.spec.path]
    const command = (
      [id, title, icon]: [string, string, string],
      applies: (pipeline: Pipeline) => boolean,
      act: (spec: string) => unknown,
    ): Command => ({
      id: `pipelines.${id}`,
      title,
      icon,
      available: () => [current()].some((pipeline) => pipeline && applies(pipeline)),
      run: () => open.spec && act(open.spec.path),
    })
    return [
      {
        id: 'pipelines.runThrough',
        title: 'Run: Through a Step, or Auto…',
        icon: 'run-all',
        available: () => Boolean(open.spec?.next && !pipelines.isBusy(open.spec.path)),
        run: () => (pipelines.sheet = { spec: open.spec?.path }),
      },
      {
        id: 'pipelines.showWaves',
        title: 'Spec: Show the Waves',
        icon: 'type-hierarchy-sub',
        available: () => Boolean(pipelines.waves?.length),
        run: () => open.show('waves'),
      },
      command(
        ['pause', 'Run: Pause', 'debug-pause'],
        ({ state }) => state === 'running',
        (spec) => api.pipelines.pause({ spec }),
      ),
      command(['stop', 'Run: Stop', 'debug-stop'], isWalking, (spec) => api.pipelines.stop({ spec })),
      command(['resume', 'Run: Resume', 'debug-continue'], canResume, (spec) => pipelines.resume(spec)),
    ]
  },
} satisfies Feature
