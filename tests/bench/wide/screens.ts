import { writeFiles } from '../../fixtures/folders.ts'
import { open, ROW, untilIdle } from '../desk.ts'
import { repeat } from '../report.ts'
import { stallsDuring } from '../stalls.ts'
import { folderNameOf, writer } from '../workspaces.ts'
import { DELTA, WORK } from './projects.ts'
import { measureCases, timed } from './table.ts'

const button = (page, name) => page.getByRole('button', { name, exact: true }).first()
const click = (page, name) => () => button(page, name).click()
const view = (page, name) => () =>
  page.getByRole('navigation', { name: 'Documents' }).getByRole('button', { name }).click()

const pressed = async ({ page, painted }, key, ...result) =>
  (await timed(() => Promise.all([painted(...result), page.keyboard.press(key)]))).time

async function show({ page, painted }, { folder }, spec) {
  await page.evaluate(
    (path) => window.specdesk.call('desktop', 'open', { path }),
    `${folder}/${spec}/spec.md`,
  )
  await painted('article')
}

async function goHome({ page, painted }) {
  await page.keyboard.press('Escape')
  await button(page, 'Specs').click()
  await page.keyboard.press('ControlOrMeta+Shift+H')
  await painted('h1', 'Home')
}

const openWork = async (desk, project) => show(desk, project, WORK)

/** `from` leads to where the person stands, starting at Home, and `time` is the wait that follows their input. */
const OVERVIEW = {
  from: openWork,
  time: ({ page, sinceInput }) => sinceInput(view(page, 'Overview'), '[aria-label="Run log"]'),
}

const SCREENS = {
  project: {
    Overview: OVERVIEW,
    Changes: {
      from: openWork,
      time: ({ page, sinceInput }) => sinceInput(view(page, 'Changes'), '.code-lines .line'),
    },
    'Living specs in the sidebar': {
      time: ({ page, sinceInput }) => sinceInput(click(page, 'Living'), '[role=treeitem]', 'covered'),
    },
    Drift: { time: ({ page, sinceInput }) => sinceInput(click(page, 'See Drift'), 'main', 'export const') },
    Adopt: {
      async from({ page }) {
        await page.keyboard.press('ControlOrMeta+K')
        await page.getByRole('combobox').fill('>Adopt Living')
      },
      time: ({ page, sinceInput }) =>
        sinceInput(() => page.getByRole('option').first().click(), 'main label code'),
    },
    Steering: {
      time: ({ page, sinceInput }) => sinceInput(click(page, 'Steering'), '[role=treeitem]', 'rule-0'),
    },
    'A terminal flood, 1 MB to 10 MB': {
      async from({ page, painted }, { size }, n) {
        await page.keyboard.press('ControlOrMeta+`')
        await painted('.xterm-rows')
        await page.locator('.xterm').click()
        const line = `\\033[32m${writer(n).words(12)}\\033[0m`
        await page.keyboard.type(
          `yes "$(printf '${line}')" | head -c ${size.specs * 20_000}; echo; echo Over$((6*7))`,
        )
      },
      time: (desk) => pressed(desk, 'Enter', '.xterm-rows', 'Over42'),
      after: ({ page }) => button(page, 'Hide terminals').click(),
    },
    'Back to a terminal after a flood': {
      time: (desk) => pressed(desk, 'ControlOrMeta+J', '.xterm-rows', 'Over42'),
      after: ({ page }) => button(page, 'Hide terminals').click(),
    },
  },
  '5,000 specs': {
    Home: {
      from: openWork,
      time: ({ page, sinceInput }) =>
        sinceInput(() => page.getByRole('button', { name: /^Home/ }).click(), '.board button'),
    },
    'The palette, key to a spec by name': {
      from: ({ page }) => page.keyboard.press('ControlOrMeta+K'),
      time: ({ page, sinceInput }, n) =>
        sinceInput(() => page.getByRole('combobox').fill(`feature 4${n}`), '[role=option] mark', `4${n}`),
    },
    'New Spec, its form': {
      time: ({ page, sinceInput }) => sinceInput(click(page, 'New Spec'), 'dialog textarea'),
    },
    'Deltas of a spec': {
      from: (desk, project) => show(desk, project, DELTA),
      time: ({ page, sinceInput }) => sinceInput(view(page, 'Deltas'), 'main', 'Will change'),
    },
    'Start a step': {
      async from(desk, project, n) {
        writeFiles(project.folder, { [`${folderNameOf(9000 + n)}/spec.md`]: writer(n).spec(`Fresh ${n}`) })
        await show(desk, project, folderNameOf(9000 + n))
      },
      time: ({ page, sinceInput }) =>
        sinceInput(
          () => button(page.getByRole('region', { name: 'Next step' }), 'Plan').click(),
          '[aria-label=Status]',
          'Planned',
        ),
      after: ({ page }) => button(page, 'Hide terminals').click(),
    },
  },
  '10,000 entries': {
    'Open a spec': {
      time: ({ page, sinceInput }) =>
        sinceInput(
          () => page.locator('.board button', { hasText: 'Work in hand' }).click(),
          '[aria-label="Run log"]',
        ),
    },
    'The run log, unfolded': {
      async from(desk, project) {
        await openWork(desk, project)
        await OVERVIEW.time(desk)
      },
      time: ({ page, sinceInput }) => sinceInput(click(page, 'Run log'), 'h3', 'Files touched'),
    },
  },
}

/** From real input to the painted frame, with the stalls until the app is idle again. */
export async function measureScreens({ B }) {
  async function connect(project) {
    const desk = await open(project.folder, project.data)
    await desk.painted(ROW)
    await untilIdle(desk.app)
    const sample = ({ from, time, after }) =>
      repeat(3, async (n) => {
        await goHome(desk)
        await from?.(desk, project, n)
        const { result, ...stalls } = await stallsDuring(desk, () => time(desk, n))
        await after?.(desk)
        return { time: result, ...stalls }
      })
    return { sample, close: () => desk.app.close() }
  }
  for (const [pair, cases] of Object.entries(SCREENS))
    await measureCases({ through: 'Window', unit: B, pair, cases, connect })
}
