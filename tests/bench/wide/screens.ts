import { stallsDuring } from '../stalls.ts'
import { writer } from '../workspaces.ts'
import { BEGUN } from './agent.ts'
import { call, openProject } from './project-window.ts'
import { DELTA, UNBUILT, UNPLANNED, WORK } from './projects.ts'
import { measureCases, once, sampled } from './table.ts'

const button = (name) => (page) => page.getByRole('button', { name, exact: true }).first()
const view = (name) => (page) =>
  page.getByRole('navigation', { name: 'Documents' }).getByRole('button', { name })

const inSpec =
  (spec) =>
  async ({ page, painted }, { folder }) => {
    await call(page, 'desktop.open', { path: `${folder}/${spec}/spec.md` })
    await painted('article')
  }

const hideTerminals = ({ page }) => button('Hide terminals')(page).click()

/** Where another screen's input leads. */
const past = (screen) => async (desk, project) => {
  await screen.from(desk, project)
  await screen.click(desk.page).click()
  await desk.painted(...screen.shows)
}

const OVERVIEW = { from: inSpec(WORK), click: view('Overview'), shows: ['[aria-label="Run log"]'] }
const SHEET = {
  from: inSpec(UNBUILT),
  click: button('Approve and Run…'),
  shows: ['dialog [aria-label=Tasks]'],
}

/** `from` leads from Home to where the person stands. They `click` or `press`, and wait until the page `shows` this. */
const SCREENS = {
  project: {
    Overview: OVERVIEW,
    Changes: { from: inSpec(WORK), click: view('Changes'), shows: ['.code-lines .line'] },
    Drift: { click: button('See Drift'), shows: ['main', 'export const'] },
    Adopt: {
      async from({ page }) {
        await page.keyboard.press('ControlOrMeta+K')
        await page.getByRole('combobox').fill('>Adopt Living')
      },
      click: (page) => page.getByRole('option').first(),
      shows: ['main label code'],
    },
    'A terminal flood of 100,000 lines': {
      async from({ page, painted }, { size }, n) {
        await page.keyboard.press('ControlOrMeta+`')
        await painted('.xterm-helper-textarea:focus')
        const line = `\\033[32m${writer(n).words(12)}\\033[0m`
        await page.keyboard.insertText(
          `yes "$(printf '${line}')" | head -n ${size.floodLines}; echo Over$((6*7))`,
        )
      },
      press: 'Enter',
      shows: ['.xterm-rows', 'Over42'],
      after: hideTerminals,
    },
    'Back to a terminal after a flood': {
      press: 'ControlOrMeta+J',
      shows: ['.xterm-rows', 'Over42'],
      after: hideTerminals,
    },
  },
  '5,000 specs': {
    Home: {
      from: inSpec(WORK),
      click: (page) => page.getByRole('button', { name: /^Home/ }),
      shows: ['.board button'],
    },
    'The palette, key to a spec by name': {
      from: ({ page }) => page.keyboard.press('ControlOrMeta+K'),
      press: 'f',
      shows: ['[role=option]:has(.codicon-book) mark'],
    },
    'Deltas of a spec': { from: inSpec(DELTA), click: view('Deltas'), shows: ['main', 'Will change'] },
    'A step, from its button to done': {
      from: (desk, project, n) => inSpec(UNPLANNED[n])(desk, project),
      click: (page) => button('Plan')(page.getByRole('region', { name: 'Next step' })),
      shows: ['[aria-label=Status]', 'Planned'],
      after: hideTerminals,
    },
  },
  '10,000 entries': {
    'Open a spec at its Overview': {
      click: (page) => page.locator('.board button', { hasText: 'Work in hand' }),
      shows: OVERVIEW.shows,
    },
    'The run log, unfolded': { from: past(OVERVIEW), click: button('Run log'), shows: ['h3', 'Steps'] },
  },
  '30 stories': {
    Tests: { from: inSpec(UNBUILT), click: view('Tests'), shows: ['.code-lines .line'] },
    'Approve and Run, its sheet': SHEET,
    'Approve and Run, to the agent at work': once({
      from: past(SHEET),
      click: button('Approve and Run'),
      shows: ['.xterm-rows', BEGUN],
      async after({ page }) {
        for (const name of ['stop', 'finished']) await call(page, `pipelines.${name}`, { spec: UNBUILT })
      },
    }),
  },
}

async function goHome({ page, painted }) {
  await page.keyboard.press('Escape')
  await button('Specs')(page).click()
  await page.keyboard.press('ControlOrMeta+Shift+H')
  await painted('h1', 'Home')
}

/** Playwright looks for a button in the page's own thread, so that is done before the frames are watched. */
async function inputOf({ page }, { click, press }) {
  if (press) return () => page.keyboard.press(press)
  await click(page).click({ trial: true })
  return async () => {
    await page.mouse.down()
    await page.mouse.up()
  }
}

/** From real input to the painted frame, with the stalls until the app is idle again. */
export async function measureScreens({ B }) {
  async function connect(project) {
    const desk = await openProject(project)
    const sample = (screen) =>
      sampled(screen, async (n) => {
        await goHome(desk)
        await screen.from?.(desk, project, n)
        const input = await inputOf(desk, screen)
        const sample = await stallsDuring(desk, () => desk.sinceInput(input, ...screen.shows))
        await screen.after?.(desk, project)
        return sample
      })
    return { sample, close: () => desk.app.close() }
  }
  for (const [pair, cases] of Object.entries(SCREENS))
    await measureCases({ through: 'Screen', unit: B, pair, cases, connect })
}
