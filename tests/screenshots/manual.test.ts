import { join } from 'node:path'
import { APP, expect, test } from '../fixtures/desk'

test('the picture in the README', async ({ desk }) => {
  const page = await desk.launch()
  await page.getByRole('button', { name: 'Try the Sample' }).click()
  await desk.openSpec(/Waiting list/)
  await desk.openDocument(/^Spec/)
  await expect(desk.article.getByRole('note')).toBeVisible()
  await page.evaluate(() => document.fonts.ready)
  await page.screenshot({ path: join(APP, 'docs/images/review.png') })
})
