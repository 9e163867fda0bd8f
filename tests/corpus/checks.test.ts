import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { uncovered } from '../../src-core/checks/coverage'
import { checkPlan } from '../../src-core/checks/plan'
import { countTerms, similarTo } from '../../src-core/checks/similarity'
import { checkRequirements } from '../../src-core/checks/writing'
import { linesOf } from '../../src-core/documents/lines'
import { readFacts } from '../../src-core/documents/parser'
import { reword, statementOf } from '../../src-core/review/sign-off-edits'
import { signablesOf } from '../../src-core/review/sign-off-subjects'
import { describeSpec } from '../../src-core/specs/describe'
import { WorkspaceFiles } from '../../src-main/workspace/files'
import { allSpecFolders } from '../../src-main/workspace/specs'
import { CORPUS, NO_CORPUS } from '../fixtures/corpus'

function readCorpus() {
  const workspaces = readdirSync(CORPUS, { withFileTypes: true }).filter((entry) => entry.isDirectory())
  return workspaces.flatMap(({ name: workspace }) =>
    allSpecFolders(new WorkspaceFiles(join(CORPUS, workspace))).map((folder) => {
      const { steps, title } = describeSpec(folder)
      const textOf = (name) => {
        const file = steps.find((step) => step.name === name && step.written)?.file
        return file ? folder.read(file) : ''
      }
      const [specText, taskText] = [textOf('specify'), textOf('tasks')]
      return {
        workspace,
        folder,
        title,
        specText,
        taskText,
        tasks: readFacts(taskText).tasks,
        requirements: signablesOf(folder),
      }
    }),
  )
}

describe.skipIf(!CORPUS)(`checks on real specs (skipped when ${NO_CORPUS})`, () => {
  const specs = CORPUS ? readCorpus() : []
  const requirements = specs.flatMap((spec) => spec.requirements)

  test('a rewording changes its own requirement and no other', () => {
    for (const { folder, requirements: own } of specs) {
      for (const one of own.filter((_, index) => index % 7 === 0)) {
        const text = folder.read(one.file)
        const changed = reword(text, one, `Zebra ${statementOf(one.wording)}`)
        const [before, after] = [text, changed].map((version) => readFacts(version).requirements)
        const differing = after.filter((other, index) => other.text !== before[index].text)
        expect(
          differing.map(({ line }) => line),
          `${folder.path} ${one.id}`,
        ).toEqual([one.line])
        expect(
          changed.replace('Zebra', '').replace(/\s/g, '') === text.replace(/\s/g, ''),
          `${folder.path} ${one.id}`,
        ).toBe(true)
      }
    }
  })

  test('the writing check is silent on most requirements', () => {
    const findings = specs.flatMap(({ requirements: own }) =>
      checkRequirements(own).flatMap((found, index) =>
        found.map((finding) => ({ ...finding, one: own[index] })),
      ),
    )
    const counts = Object.entries(Object.groupBy(findings, ({ rule }) => rule)).map(
      ([rule, found]) => `${rule} ${found.length}`,
    )
    const flagged = new Set(findings.map(({ one }) => one)).size
    console.log(
      `${flagged} of ${requirements.length} requirements in ${specs.length} specs: ${counts.join(', ')}`,
    )
    expect(flagged / requirements.length).toBeLessThan(0.05)
  })

  test('the plan checks are silent on most task lists', () => {
    const lists = specs.filter(({ tasks }) => tasks.length > 0)
    const warnings = lists.flatMap(({ tasks, specText }) => {
      const lines = linesOf(specText)
      const stories = readFacts(specText).stories.map(({ id, line, endLine }) => ({
        id,
        text: lines.slice(line - 1, endLine).join('\n'),
      }))
      return checkPlan(tasks, stories, () => null)
    })
    console.log(`${warnings.length} plan warnings on ${lists.length} task lists`)
    expect(warnings.length).toBeLessThan(lists.length / 2)
  })

  // The authors' own citations are the truth: with them hidden, a cited requirement should still count as covered.
  test('coverage by words tells a covered requirement from another spec’s', () => {
    const tally = { cited: 0, falseAlarms: 0, foreign: 0, caught: 0, own: 0, flagged: 0 }
    for (const [index, { tasks, taskText, requirements: own, workspace }] of specs.entries()) {
      if (tasks.length === 0) continue
      const lines = linesOf(taskText)
      const blind = (some) =>
        uncovered(
          some.map((one) => ({ ...one, id: one.form === 'heading' ? one.id : 'XR-0' })),
          tasks.map((task) => ({ ...task, cites: [] })),
          lines,
        ).length
      const built = (some) => some.filter(({ id }) => !id.startsWith('SC-'))
      const cited = built(own).filter(({ id }) => tasks.some(({ cites }) => cites.includes(id)))
      const foreign = built(
        specs.slice(index + 1).find((other) => other.workspace === workspace)?.requirements ?? [],
      )
      tally.cited += cited.length
      tally.falseAlarms += blind(cited)
      tally.foreign += foreign.length
      tally.caught += blind(foreign)
      tally.own += built(own).length
      tally.flagged += uncovered(own, tasks, lines).length
    }
    console.log(JSON.stringify(tally))
    expect(tally.falseAlarms / tally.cited).toBeLessThan(0.03)
    expect(tally.caught / tally.foreign).toBeGreaterThan(0.25)
  })

  test('a spec’s own description finds it, and seldom another', () => {
    const tally = { descriptions: 0, foundItself: 0, warnedOfAnother: 0 }
    for (const group of Object.values(Object.groupBy(specs, ({ workspace }) => workspace))) {
      const passages = group.flatMap(({ folder, title, requirements: own }) =>
        [title, ...own.map(({ text }) => text)].map((text) => ({
          passage: { spec: folder.path, text },
          counts: countTerms(text),
        })),
      )
      for (const { folder, specText } of group) {
        const description = /^\*\*Input\*\*:(?: User description:)?(.{30,})/m.exec(specText)?.[1]
        if (!description) continue
        const found = similarTo(description, passages).map(({ spec }) => spec)
        tally.descriptions++
        if (found.includes(folder.path)) tally.foundItself++
        if (found.some((spec) => spec !== folder.path)) tally.warnedOfAnother++
      }
    }
    console.log(JSON.stringify(tally))
    expect(tally.foundItself / tally.descriptions).toBeGreaterThan(0.7)
    expect(tally.warnedOfAnother / tally.descriptions).toBeLessThan(0.3)
  })
})
