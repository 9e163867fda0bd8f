import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '../fixtures/desk'
import { writeFiles } from '../fixtures/folders'

/** Goes through the sample's screens as a new user would, and calls back on each. */
async function tour(desk, look) {
  const { page } = desk
  const button = (name) => page.getByRole('button', { name }).first()
  const see = async (name, proof) => {
    await expect(proof.first()).toBeVisible()
    await look(name)
  }
  await see('first screen', button('Try the Sample'))
  await button('Try the Sample').click()
  await see('home', page.getByRole('heading', { name: 'Needs you' }))
  await desk.openSpec(/Waiting list/)
  await desk.openDocument(/^Spec/)
  await see('spec', desk.article.getByRole('note'))
  await desk.openSpec(/Return reminders/)
  await desk.openDocument(/^Plan/)
  await see('plan', desk.article.locator('.diagram svg'))
  await desk.openSpec(/Damage reports/)
  await desk.openDocument(/^Tasks/)
  await see('tasks', desk.article.getByRole('checkbox'))
  await desk.openSpec(/Loan renewals/)
  await see('overview', page.getByRole('heading', { name: 'Coverage' }))
  await page.keyboard.press('ControlOrMeta+K')
  await see('palette', page.getByRole('option'))
  await page.keyboard.press('Escape')
  await button('New Spec').click()
  await see('new spec', page.getByRole('textbox', { name: 'Describe the feature' }))
  await page.keyboard.press('Escape')
  await button('Settings').click()
  await see('settings', page.getByRole('group', { name: 'Theme' }))
  for (const view of ['Living', 'Steering']) {
    await page.getByRole('group', { name: 'Views' }).getByRole('button', { name: view }).click()
    await see(view.toLowerCase(), page.getByRole('tree', { name: new RegExp(view) }))
  }
}

for (const theme of ['light', 'dark', 'high-contrast']) {
  test(`axe finds nothing serious on a tour in the ${theme} theme, and the tour asks nothing of the network`, async ({
    desk,
  }) => {
    writeFiles(desk.data, { 'settings.json': { theme } })
    const page = await desk.launch()
    await desk.app.evaluate(({ session }) => {
      globalThis.requested = []
      session.defaultSession.webRequest.onBeforeRequest(({ url }, decide) => {
        globalThis.requested.push(url)
        decide({})
      })
    })
    const found = []
    await tour(desk, async (screen) => {
      // The other mode opens a second page, which Electron has no way to give.
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
      for (const { id, impact, nodes } of violations) {
        if (impact === 'serious' || impact === 'critical')
          found.push(`${screen}: ${id} at ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 160))}`)
      }
    })
    expect(found).toEqual([])
    const requested = await desk.app.evaluate(() => globalThis.requested)
    expect(new Set(requested.map((url) => new URL(url).protocol))).toEqual(new Set(['app:']))
  })
}
