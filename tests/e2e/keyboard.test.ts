import { expect, test } from '../fixtures/desk'
import { readText, recordOf, writeFiles } from '../fixtures/folders'
import { repoWith } from '../fixtures/git'
import { CART_SPEC } from '../fixtures/specs'
import { scriptAsProvider, WRITE_PLAN } from '../fixtures/stand-in-agent'

const SPEC = 'specs/001-gift-cards'
const AGENT = `case $SPECDESK_STEP in
  specify) printf '# Gift cards\\n\\nA card holds money.\\n\\n## Requirements\\n\\n- **FR-001**: A card MUST have a code.\\n- **FR-002**: A card MUST last 2 years.\\n' > ${SPEC}/spec.md;;
  plan) ${WRITE_PLAN};;
  tasks) printf '# Tasks\\n\\n- [ ] T001 Issue cards (FR-001, FR-002)\\n' > ${SPEC}/tasks.md;;
  implement) echo 'Go on?'; read answer; specdesk record --task T001;;
esac`

/** What is wrong with the focus, if anything. It runs in the page. */
function focusFault() {
  const focused = document.activeElement
  if (focused === document.body) return 'lost to the body'
  // A field shows its caret, and a tree marks its active row.
  const marked = document.getElementById(focused.getAttribute('aria-activedescendant')) ?? focused
  const hasCaret = focused.matches('textarea, input:not([type=checkbox]), [contenteditable]')
  const { top, bottom } = marked.getBoundingClientRect()
  const isInSight = marked.checkVisibility({ opacityProperty: true }) && bottom > 0 && top < innerHeight
  const hasRing = getComputedStyle(marked).outlineStyle !== 'none'
  const isSeen = hasCaret || (isInSight && hasRing)
  return isSeen ? null : `not visible on ${focused.outerHTML.slice(0, 200)}`
}

test('a spec goes from New Spec to Complete by key presses alone, with the focus always in sight', async ({
  desk,
}) => {
  const folder = repoWith({ 'README.md': '# Shop\n' })
  writeFiles(desk.data, { 'settings.json': scriptAsProvider(AGENT) })
  const page = await desk.launch(folder)
  const button = (name) => page.getByRole('button', { name, exact: true })
  const terminal = page.getByRole('textbox', { name: 'Terminal input' })
  const editor = page.getByRole('textbox', { name: /^Source of/ })
  const focusIsSound = () => expect.poll(() => page.evaluate(focusFault)).toBeNull()
  async function press(key, focused?) {
    await page.keyboard.press(key)
    if (focused) await expect(focused).toBeFocused()
    await focusIsSound()
  }

  await expect(button('New Spec').first()).toBeVisible()
  await press('ControlOrMeta+N', page.getByRole('textbox', { name: 'Describe the feature' }))
  await page.keyboard.type('Gift cards')
  await expect(button('Create Spec')).toBeEnabled()
  await press('ControlOrMeta+Enter', page.getByRole('dialog', { name: /Trust/ }).getByText('Cancel'))
  await press('Tab', button('Trust Folder'))
  await press('Enter')
  await expect(desk.status).toHaveText('Specified')
  await expect(page.getByRole('group', { name: 'FR-002' })).toBeVisible()
  await focusIsSound()

  await press('ControlOrMeta+Shift+E', desk.tree)
  await press('F6', page.locator('.scroller').filter({ has: desk.article }))
  await press('ControlOrMeta+Shift+M', button('Comment on this line'))
  await press('Escape')
  await press('ControlOrMeta+Shift+M', button('Comment on this line'))
  await press('ArrowDown')
  await press('Enter', page.getByRole('textbox', { name: 'Comment' }))
  await page.keyboard.type('How much?')
  await press('Enter')
  await expect(desk.article.getByRole('note')).toContainText('How much?')
  await expect(page.getByRole('textbox', { name: 'Comment' })).toBeHidden()
  await focusIsSound()

  await press('ControlOrMeta+E', editor)
  await press('Tab')
  await expect(editor).not.toBeFocused()
  await press('Shift+Tab', editor)
  await press('Escape')
  await expect(page.getByRole('group', { name: 'FR-001' })).toBeVisible()

  await press('j', page.getByRole('group', { name: 'FR-001' }))
  await press('a')
  await expect(page.getByRole('group', { name: 'FR-001: Approved' })).toBeVisible()
  await press('Shift+A')
  await expect(page.getByRole('group', { name: 'FR-002: Approved' })).toBeVisible()

  await press('F6', desk.footer.getByRole('button', { name: 'Plan', exact: true }))
  for (const next of ['Tasks', 'Implement'])
    await press('Enter', desk.footer.getByRole('button', { name: next, exact: true }))
  await press('Enter', desk.footer)
  await expect(page.getByRole('tabpanel', { name: 'Terminal' })).toContainText('Go on?')

  await press('F6', terminal)
  await expect(page.getByText('F6 leaves the terminal')).toBeVisible()
  await press('Tab', terminal)
  await press('Shift+F6', desk.footer)
  await press('F6', terminal)
  await press('Enter')
  await expect(desk.status).toHaveText('Implemented')
  await press('ControlOrMeta+J')
  await expect(terminal).toBeHidden()
  await expect(page.getByRole('main').locator(':scope:focus, :focus')).toBeVisible()

  await press('F6', button('Complete'))
  await page.keyboard.press('Enter')
  await press('Enter')
  await expect(desk.status).toHaveText('Completed')
  await focusIsSound()
  expect(recordOf(folder, SPEC).status).toBe('completed')
  expect(readText(folder, `${SPEC}/tasks.md`)).toContain('[x] T001')
})

test('Tab goes through a whole window, and shows each place where it stops', async ({ desk }) => {
  const page = await desk.launch(repoWith({ 'specs/001-cart/spec.md': CART_SPEC }))
  await expect(desk.tree.getByRole('treeitem', { name: /Shopping cart/ })).toBeVisible()
  for (const key of ['ControlOrMeta+Shift+E', 'End', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('group', { name: 'FR-001' })).toBeVisible()

  const stops = []
  while (stops.at(-1) !== 'Settings' && stops.length < 60) {
    await page.keyboard.press('Tab')
    await expect.poll(() => page.evaluate(focusFault)).toBeNull()
    stops.push(await page.evaluate(() => document.activeElement.ariaLabel))
  }
  expect(stops).toEqual(expect.arrayContaining(['Approve FR-001', 'Run several steps', 'Settings']))
})
