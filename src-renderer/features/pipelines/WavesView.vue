<script setup lang="ts">
import { computed } from 'vue'
import type { Task } from '@core/documents/document'
import type { Share } from '@core/pipelines/waves'
import { isLive } from '@core/runs/run'
import type { Spec } from '@core/specs/spec'
import { plural } from '@core/words'
import type { Mark } from '@renderer/ui/tone'
import UiButton from '@renderer/ui/UiButton.vue'
import UiIcon from '@renderer/ui/UiIcon.vue'
import UiCodeText from '@renderer/ui/UiCodeText.vue'
import { useRuns } from '../runs/store'
import { usePipelines } from './store'

const { spec } = defineProps<{ spec: Spec }>()

const pipelines = usePipelines()
const runs = useRuns()
const pipeline = computed(() => pipelines.bySpec[spec.path])

const runOf = ({ id }: Task) => runs.all.find((run) => run.id === pipeline.value?.assigned[id ?? ''])
const faultOf = ({ id, done }: Task) => (done ? undefined : pipeline.value?.rejected[id ?? ''])
const terminalOf = ({ tasks }: Share) => tasks.map(runOf).findLast((run) => run?.hasTerminal)

function markOf(task: Task): Mark & { words: string } {
  const run = runOf(task)
  if (task.done) return { icon: 'pass', tone: 'good', words: 'done' }
  if (run && isLive(run))
    return run.state === 'needs-you'
      ? { icon: 'bell-dot', tone: 'attention', words: 'needs you' }
      : { icon: 'loading', tone: 'accent', spin: true, words: 'under way' }
  return faultOf(task)
    ? { icon: 'error', tone: 'bad', words: 'not accepted' }
    : { icon: 'circle-large-outline', tone: 'quiet', words: 'to do' }
}

const waves = computed(() =>
  (pipelines.waves ?? []).map(({ phases, inPlace, shares }) => ({
    about: [...phases, inPlace ? 'in place' : plural(shares.length, 'worker')].join(' · '),
    lanes: shares.map((share, place) => ({
      name: inPlace ? 'One agent' : `Worker ${place + 1}`,
      terminal: terminalOf(share)?.id,
      tasks: share.tasks.map((task) => {
        const { words, ...mark } = markOf(task)
        return { ...task, words, mark, fault: faultOf(task) }
      }),
    })),
  })),
)
</script>

<template>
  <div class="waves" role="region" aria-label="Waves" tabindex="0">
    <h2>Waves</h2>
    <p class="about quiet">How Implement shares out the tasks. Each wave ends before the next begins.</p>
    <section v-for="({ about, lanes }, index) in waves" :key="index" :aria-label="`Wave ${index + 1}`">
      <h3>
        Wave {{ index + 1 }} <span class="quiet">{{ about }}</span>
      </h3>
      <div class="lanes">
        <div v-for="{ name, terminal, tasks } in lanes" :key="name" class="lane">
          <header>
            <h4 class="caption">{{ name }}</h4>
            <UiButton
              v-if="terminal"
              icon="terminal"
              :label="`Show the terminal of ${name}`"
              @click="runs.showTerminal(terminal)"
            />
          </header>
          <ul>
            <li v-for="{ line, text, words, mark, fault } in tasks" :key="line">
              <span role="img" :aria-label="words" :title="words"><UiIcon v-bind="mark" /></span>
              <span>
                <UiCodeText :text="text.replaceAll('**', '')" />
                <span v-if="fault" class="fault">Not ticked: {{ fault }}</span>
              </span>
            </li>
          </ul>
        </div>
      </div>
    </section>
  </div>
</template>

<style scoped>
.waves {
  flex: 1;
  min-height: 0;
  padding: 21px 28px 80px;
  overflow: auto;
  font-size: var(--size-control);
}
section + section::before {
  display: block;
  width: 1px;
  height: 16px;
  margin: 4px 0 4px 20px;
  background: var(--quiet);
  content: '';
}
h2 {
  font-size: 18px;
  font-weight: 620;
}
.about {
  margin-bottom: 16px;
}
h3 {
  margin-bottom: 8px;
  font-size: inherit;
  font-weight: 600;
}
h3 span {
  margin-left: 6px;
  font-weight: 400;
}
.lanes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
  gap: 8px;
}
.lane {
  padding: 4px 4px 8px 12px;
  border: var(--hairline);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 26px;
}
ul {
  margin: 0;
  padding: 0 8px 0 0;
  list-style: none;
}
li {
  display: flex;
  gap: 7px;
  padding: 3px 0;
}
[role='img'] {
  padding-top: 2px;
}
.fault {
  display: block;
  color: var(--bad);
  font-size: var(--size-small);
}
</style>
