import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '../fixtures/desk'
import { writeFiles } from '../fixtures/folders'
import { tour } from '../fixtures/tour'

for (const theme of ['light', 'dark', 'high-contrast']) {
  test(`axe finds nothing serious on a tour in the ${theme} theme`, async ({ desk }) => {
    writeFiles(desk.data, { 'settings.json': { theme } })
    const page = await desk.launch()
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
  })
}
