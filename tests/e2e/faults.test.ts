import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import electron from 'electron'
import { specdesk } from '../fixtures/cli'
import { expect, test } from '../fixtures/desk'
import { folderWith, readText, recordOf, writeFiles } from '../fixtures/folders'
import { commitFiles, gitIn, repoWith } from '../fixtures/git'
import { CART_SPEC, SHOP } from '../fixtures/specs'
import { programsWith, scriptAsProvider } from '../fixtures/stand-in-agent'
import { needsUnix } from '../fixtures/systems'

const CART = 'specs/001-cart'
const SPEC = `${CART}/spec.md`

const sourceIn = (page) => page.getByRole('textbox', { name: 'Source of spec.md' })
const commentsIn = (folder) => recordOf(folder, CART).reviewComments.map(({ comment }) => comment)

async function typeAtEnd(page, words) {
  await page.getByRole('button', { name: 'Edit', exact: true }).click()
  await sourceIn(page).press('ControlOrMeta+End')
  await page.keyboard.insertText(words)
  await expect(page.getByText('Not saved yet')).toBeVisible()
}

/** Starts the app in namespaces of its own, so that the limits and mounts that it is given are not the machine's. */
function launchConfined(desk, folder, prepare) {
  const confined = `unshare --user --map-root-user --mount sh -c '${prepare} && exec "$@"' sh`
  test.skip(spawnSync('sh', ['-c', `${confined} true`]).status !== 0, 'This system gives no user namespace')
  const programs = programsWith({ electron: `exec ${confined} '${electron}' "$@" --no-sandbox` })
  return desk.launch(folder, {}, join(programs, 'electron'))
}

test('on a full disk a comment and an edit say so and stay, and are saved once there is room', async ({
  desk,
}) => {
  const folder = folderWith()
  const mount = `mount -t tmpfs -o size=256k tmpfs "${folder}" && cp -r "${folderWith(SHOP)}/specs" "${folder}"`
  const page = await launchConfined(desk, folder, mount)
  const disk = join('/proc', String(desk.app.process().pid), 'root', folder)
  async function throughFullDisk(save) {
    expect(() => writeFiles(disk, { filler: Buffer.alloc(2 ** 20) })).toThrow('ENOSPC')
    await save()
    await expect(page.getByRole('alert').filter({ hasText: 'The disk is full' })).toBeVisible()
    expect(readText(disk, SPEC)).toBe(CART_SPEC)
    for (const dismiss of await page.getByRole('button', { name: 'Dismiss' }).all()) await dismiss.click()
    rmSync(join(disk, 'filler'))
    await save()
  }
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('Prices include tax', 'Which tax')
  await throughFullDisk(() => page.getByRole('textbox', { name: 'Comment' }).press('Enter'))
  await expect(desk.article.getByRole('note')).toContainText('Which tax')
  expect(commentsIn(disk)).toEqual(['Which tax'])

  await typeAtEnd(page, 'Mine.')
  await throughFullDisk(() => page.getByRole('button', { name: 'Save', exact: true }).click())
  await expect.poll(() => readText(disk, SPEC)).toBe(`${CART_SPEC}Mine.`)
})

test('a folder that is deleted or moved while open says so, and comes back with the unsaved text', async ({
  desk,
}) => {
  needsUnix('to move a folder that is watched')
  const folder = folderWith(SHOP)
  const copy = join(folderWith(), 'copy')
  cpSync(folder, copy, { recursive: true })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await typeAtEnd(page, 'Unsaved.')

  for (const takeAway of [() => rmSync(folder, { recursive: true }), () => renameSync(folder, copy)]) {
    takeAway()
    await expect(page.getByText('was moved or deleted. What you typed is kept')).toBeVisible()
    await expect(page.getByText('This spec is not here any more')).toBeVisible()
    expect(existsSync(folder)).toBe(false)
    renameSync(copy, folder)
    await expect(sourceIn(page)).toContainText('Unsaved.')
    await expect(page.getByRole('alert')).toHaveText([])
  }
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(desk.article).toContainText('Unsaved.')
  writeFiles(folder, { 'specs/004-tax/spec.md': '# Sales tax\n' })
  await expect(desk.tree).toContainText('Sales tax')
})

test('a switch of branch takes neither a half-typed comment nor an unsaved edit with it', async ({
  desk,
}) => {
  const folder = repoWith({ 'specs/002-search/spec.md': '# Search\n' })
  gitIn(folder, 'switch', '--create', 'cart')
  commitFiles(folder, { [SPEC]: CART_SPEC })
  gitIn(folder, 'switch', '--create', 'reworded')
  commitFiles(folder, { [SPEC]: CART_SPEC.replace('add an item', 'add any item') })
  gitIn(folder, 'switch', 'cart')
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('Prices include tax', 'Which tax')

  gitIn(folder, 'switch', 'main')
  await expect(page.getByText('it is on another branch')).toBeVisible()
  gitIn(folder, 'switch', 'cart')
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Which tax')

  await typeAtEnd(page, 'Mine.')
  gitIn(folder, 'switch', 'reworded')
  await expect(page.getByText('changed on disk while you were editing it')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeDisabled()
  expect(gitIn(folder, 'status', '--porcelain')).toBe('')
  gitIn(folder, 'switch', 'cart')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect.poll(() => readText(folder, SPEC)).toBe(`${CART_SPEC}Mine.`)
})

test('a run whose spec is put away under it asks for a person, and does not make the folder again', async ({
  desk,
}) => {
  const folder = folderWith(SHOP)
  const away = join(folderWith(), 'away')
  writeFiles(desk.data, { 'settings.json': scriptAsProvider('until test -e go; do sleep 0.1; done') })
  const page = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.footer.getByRole('button', { name: 'Plan', exact: true }).click()
  await desk.trust()
  await expect(desk.footer).toContainText('own is planning')

  renameSync(join(folder, CART), away)
  await expect(page.getByText('This spec is not here any more')).toBeVisible()
  writeFiles(folder, { go: '' })
  await expect(page.getByRole('tab', { name: /needs you/ })).toBeVisible()
  expect(existsSync(join(folder, CART))).toBe(false)
  renameSync(away, join(folder, CART))
  await expect(desk.footer.getByRole('button', { name: /^(Plan|Resume|Retry)$/ })).toBeEnabled()
})

test('with no watch to be had, the limit is named and changes still show', async ({ desk }) => {
  const folder = folderWith(SHOP)
  const page = await launchConfined(desk, folder, 'echo 0 > /proc/sys/user/max_inotify_watches')
  await expect(page.getByText('fs.inotify.max_user_watches')).toBeVisible()
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('Prices include tax', 'Which tax')

  writeFiles(folder, { [SPEC]: CART_SPEC.replace('Shopping cart', 'Basket') })
  await expect(desk.tree).toContainText('Basket')
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('Which tax')
  await page.keyboard.press('Enter')
  await expect(desk.article.getByRole('note')).toContainText('Which tax')
})

test('a cache that is deleted while open is made again', async ({ desk }) => {
  needsUnix('to delete a file that is open')
  const folder = folderWith(SHOP)
  const page = await desk.launch(folder)
  async function expectFound(word) {
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type(word)
    await expect(page.getByRole('option').filter({ hasText: `${word} counts` })).toBeVisible()
    await page.keyboard.press('Escape')
  }
  await expect(desk.tree).toContainText('Shopping cart')
  writeFiles(folder, { 'specs/004-tax/spec.md': '# Sales tax\n\nRounding counts.\n' })
  await expect(desk.tree).toContainText('Sales tax')
  await expectFound('Rounding')

  rmSync(join(desk.data, 'cache'), { recursive: true })
  writeFiles(folder, { 'specs/005-gifts/spec.md': '# Gift notes\n\nWrapping counts.\n' })
  await expect(desk.tree).toContainText('Gift notes')
  await expectFound('Wrapping')
  await expectFound('Rounding')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('two windows and the command line on one spec lose no comment and no edit', async ({ desk }) => {
  // Each folder has one window, so the second shows the spec from the folder above.
  const outer = folderWith({
    [`shop/${SPEC}`]: CART_SPEC,
    'shop/.specify/memory/constitution.md': '# Rules\n',
  })
  const folder = join(outer, 'shop')
  const first = await desk.launch(folder)
  await desk.openSpec(/Shopping cart/)
  await desk.beginComment('Prices include tax', 'From the first')
  const opened = desk.app.waitForEvent('window')
  specdesk(outer, [], desk.env)
  const second = (desk.page = await opened)
  await desk.openSpec(/Shopping cart/)
  await desk.comment('add an item', 'From the second')
  specdesk(folder, ['comment', 'add', '1', '--file', 'spec.md', '--line', '6', 'From the command'], {
    SPECDESK_HOME: desk.data,
  })
  await first.getByRole('textbox', { name: 'Comment' }).press('Enter')
  for (const page of [first, second]) await expect(page.getByRole('article').getByRole('note')).toHaveCount(3)
  expect(commentsIn(folder)).toEqual(['From the second', 'From the command', 'From the first'])

  await second.getByRole('button', { name: 'Edit', exact: true }).click()
  await sourceIn(second).press('ControlOrMeta+Home')
  await second.keyboard.insertText('Second.\n\n')
  await typeAtEnd(first, 'First.')
  await first.getByRole('button', { name: 'Save', exact: true }).click()
  await second.getByRole('button', { name: 'Keep Both' }).click()
  await second.getByRole('button', { name: 'Save', exact: true }).click()
  await expect.poll(() => readText(folder, SPEC)).toBe(`Second.\n\n${CART_SPEC}First.`)
})
