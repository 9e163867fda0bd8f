import { computed, type ComputedRef } from 'vue'
import { joinPath, nameOf } from '@core/paths'
import { STATUS_LABELS } from '@core/record/status'
import { excerptOf, type Hit } from '@core/search/hits'
import type { SpecSummary } from '@core/specs/spec'
import { api } from '@renderer/app/api'
import { useCommands } from '@renderer/app/commands'
import { useNavigation } from '@renderer/app/navigation'
import { useSession } from '@renderer/app/session'
import { nameOfSpec } from '../specs/marks'
import { useSpecs } from '../specs/store'
import { useIndexAnswers } from './answers'
import { ranked, SHOWN, useRanking, type Candidate, type Choice } from './ranking'
import { shortcutLabel } from './shortcuts'
import { usePalette } from './store'

/** How much of a line shows before its first match. */
const LEAD = 28

/** What the palette offers for the text so far. A leading `>` leaves the commands alone. */
export function useChoices(typed: () => string): {
  choices: ComputedRef<Choice[]>
  /** The matches by name are for the text as it is now. */
  namesSettled: ComputedRef<boolean>
  /** So are those from the index. */
  settled: ComputedRef<boolean>
} {
  const specs = useSpecs()
  const session = useSession()
  const navigation = useNavigation()
  const palette = usePalette()
  const { subject: near } = navigation.place

  const commands = useCommands()
    .available()
    .filter(({ id }) => id !== 'palette.open')
    .map(({ title, icon = 'chevron-right', shortcut, run }): Candidate => {
      return { label: title, icon, detail: shortcut ? shortcutLabel(shortcut, session.onMac) : '', run }
    })
    .sort((a, b) => a.label.localeCompare(b.label))

  const specCandidate = (spec: SpecSummary): Candidate => ({
    label: nameOfSpec(spec),
    alias: joinPath(spec.project, nameOf(spec.path)),
    icon: 'book',
    detail: [spec.project, STATUS_LABELS[spec.status]].filter(Boolean).join(' · '),
    run: () => specs.open(spec.path),
  })
  const documentCandidates = (spec: SpecSummary): Candidate[] =>
    spec.steps
      .flatMap(({ file, label, subDocuments }) => [...(file ? [{ file, label }] : []), ...subDocuments])
      .map(({ file, label }) => ({
        label: `${nameOfSpec(spec)} › ${label}`,
        alias: file,
        icon: 'file',
        detail: file,
        run: () => specs.open(spec.path, file),
      }))
  const allSpecs = computed(() => specs.all.map(specCandidate))
  // The open spec's come first, so that "plan" is its plan.
  const ownDocuments = computed(() =>
    specs.all.filter(({ path }) => path === near).flatMap(documentCandidates),
  )
  const otherDocuments = computed(() =>
    specs.all.filter(({ path }) => path !== near).flatMap(documentCandidates),
  )

  const onlyCommands = computed(() => typed().startsWith('>'))
  const words = computed(() => typed().replace(/^>/, '').trim())
  const sought = () => (onlyCommands.value ? '' : words.value)
  const { answer } = useIndexAnswers(sought, (asked) =>
    Promise.all([
      api.search.requirements({ words: asked, limit: SHOWN, near }),
      api.search.lines({ words: asked, limit: SHOWN }),
    ]),
  )
  const matchingSpecs = useRanking('Specs', allSpecs, sought)
  const matchingDocuments = useRanking('Documents', otherDocuments, sought)

  function hitChoice(section: string, icon: string, hit: Hit, lead: number): Choice {
    const spec = specs.byPath.get(hit.place.subject ?? '')
    const run = () => navigation.go({ ...hit.place, line: hit.line })
    return { section, icon, pieces: excerptOf(hit, lead), detail: spec ? nameOfSpec(spec) : hit.path, run }
  }

  const named = computed(() => {
    if (onlyCommands.value) return ranked('Commands', commands, words.value, 0).choices
    if (words.value === '') {
      const recent = specs.all.toSorted((a, b) => b.modifiedAt - a.modifiedAt).slice(0, SHOWN - 1)
      return [
        ...ranked('Specs', recent.map(specCandidate), '').choices,
        ...ranked('Commands', commands, '').choices,
      ]
    }
    const sections = [matchingSpecs.value, ranked('Commands', commands, words.value)]
    const documents = [
      ...ranked('Documents', ownDocuments.value, words.value).choices,
      ...matchingDocuments.value.choices,
    ]
    return [
      ...sections.sort((a, b) => b.best - a.best).flatMap(({ choices }) => choices),
      ...documents.slice(0, SHOWN),
    ]
  })

  const choices = computed(() => {
    if (sought() === '') return named.value
    const [requirements, lines] = answer.value?.ok ? answer.value.value : [[], []]
    const isListed = ({ path, line }: Hit) =>
      requirements.some((one) => one.path === path && one.line === line)
    const found = requirements.map((hit) => hitChoice('Requirements', 'checklist', hit, LEAD * 2))
    const isId = requirements[0]?.id.toLowerCase() === words.value.toLowerCase()
    return [
      ...(isId ? [...found, ...named.value] : [...named.value, ...found]),
      ...lines.filter((hit) => !isListed(hit)).map((hit) => hitChoice('In the text', 'quote', hit, LEAD)),
      {
        section: 'In the text',
        icon: 'search',
        pieces: [{ text: `Search all specs for “${words.value}”`, marked: false }],
        detail: '',
        run: () => palette.search(words.value),
      },
    ]
  })
  const isRanked = () => matchingSpecs.value.isCurrent && matchingDocuments.value.isCurrent
  return {
    choices,
    namesSettled: computed(isRanked),
    settled: computed(() => isRanked() && (answer.value?.words ?? '') === sought()),
  }
}
