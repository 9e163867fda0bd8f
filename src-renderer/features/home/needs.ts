import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import { groupBy } from '@core/groups'
import { runTitle } from '@core/runs/alerts'
import { isLive, type Run } from '@core/runs/run'
import type { SpecSummary } from '@core/specs/spec'
import { plural } from '@core/words'
import { onEvent } from '@renderer/app/api'
import { features, type Need } from '@renderer/app/features'
import { useRuns } from '../runs/store'
import { nameOfSpec } from '../specs/marks'
import { useSpecs } from '../specs/store'
import { useTerminals } from '../terminal/store'
import { useSignOffTallies } from './sign-offs'

export interface NeedRow extends Need {
  key: string
  title: string
  /** When an agent began to wait, where this window saw that. */
  since?: number
}

interface Line {
  file: string
  line: number
}

/** All that waits for a person: first the agents, who stand still meanwhile, then the specs. */
export const useNeeds = defineStore('needs', () => {
  const specs = useSpecs()
  const runs = useRuns()
  const terminals = useTerminals()
  const tallies = useSignOffTallies()
  const waitingSince = reactive(new Map<string, number>())

  onEvent('run.changed', (run) => {
    if (run.state !== 'needs-you' || !isLive(run)) waitingSince.delete(run.id)
    else if (!waitingSince.has(run.id)) waitingSince.set(run.id, Date.now())
  })

  function rowOfRun(run: Run): NeedRow {
    const spec = specs.byPath.get(run.spec ?? '')
    return {
      key: run.id,
      title: spec ? nameOfSpec(spec) : runTitle(run),
      icon: 'bell-dot',
      words: run.reason ?? `${run.provider} needs you`,
      since: waitingSince.get(run.id),
      action: 'Open terminal',
      run: () => terminals.showRun(run),
    }
  }

  function ownNeedsOf(spec: SpecSummary, latest: Run | undefined, lapsed: Line[]): Need[] {
    const { status, tasks, openQuestions, pendingComments, problems } = spec
    const need = (icon: string, action: string, words: string, at?: Line) => ({
      icon,
      action,
      words,
      run: () => specs.open(spec.path, at?.file, at?.line),
    })
    if (problems[0]) return [need('warning', 'Open', problems[0])]
    if (status === 'implemented')
      return [
        need(
          'pass',
          'Confirm',
          tasks.total > 0 ? `${tasks.done} of ${plural(tasks.total, 'task')} done` : 'Implemented',
        ),
      ]
    const unfinished = latest?.reason && latest.step === spec.next ? latest.reason : null
    return [
      unfinished ? need('debug-pause', 'Open', unfinished) : [],
      openQuestions > 0 ? need('comment-discussion', 'Review', plural(openQuestions, 'open question')) : [],
      lapsed.length > 0
        ? need('comment-discussion', 'Review', `${plural(lapsed.length, 'approval')} lapsed`, lapsed[0])
        : [],
      pendingComments > 0
        ? need('comment-discussion', 'Review', `${plural(pendingComments, 'comment')} pending`)
        : [],
    ].flat()
  }

  function rowsOfSpec(spec: SpecSummary, needs: Need[]): NeedRow[] {
    const rows = new Map<string, NeedRow>()
    for (const need of needs) {
      const row = rows.get(need.action)
      if (row) row.words += `, ${need.words}`
      else rows.set(need.action, { ...need, key: `${spec.path} ${need.action}`, title: nameOfSpec(spec) })
    }
    return [...rows.values()]
  }

  /** The stores are read once, since reading them for each of thousands of specs would hold up the page. */
  function rowsOfSpecs(): NeedRow[] {
    const latestRuns = new Map(runs.all.map((run) => [run.spec, run]))
    const signOffs = new Map(tallies.byPath)
    const ofFeatures = groupBy(
      features.flatMap(({ needs }) => needs?.() ?? []),
      ({ spec }) => spec,
    )
    return specs.all.flatMap((spec) => {
      const latest = latestRuns.get(spec.path)
      if (spec.group !== 'active' || (latest && isLive(latest))) return []
      const own = ownNeedsOf(spec, latest, signOffs.get(spec.path)?.lapsed ?? [])
      return rowsOfSpec(spec, [...own, ...(ofFeatures.get(spec.path) ?? [])])
    })
  }

  const rows = computed(() => [
    ...runs.all.filter((run) => run.state === 'needs-you' && isLive(run)).map(rowOfRun),
    ...rowsOfSpecs(),
  ])
  return { rows }
})
