import { computed, nextTick, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import type { Block } from '@core/documents/document'
import { partAt, type Part, type PartedDocument } from '@core/documents/parts'
import { copyAcrossGaps } from './copying'

// In characters of HTML.
const DRAWN_AT_ONCE = 40_000
/** Up to this a document is drawn whole, a part at a time. Of a larger one, this much is kept around the view. */
const KEPT_DRAWN = 300_000
const BEYOND_VIEW_PX = 400
/** What a person is in the middle of. */
const IN_USE = ':focus, textarea, dialog[open]'

/** Stands in for parts that are not drawn, at about their height. */
interface Gap {
  key: string
  html?: undefined
  line: number
  endLine: number
}

type ElementRef = Readonly<Ref<HTMLElement | null>>

const sizeOf = (parts: Part[]) => parts.reduce((sum, { size }) => sum + size, 0)

/** Decides which parts of a document are in the page, so that a frame costs the same however long it is. */
export function useDrawing(
  rendered: Readonly<Ref<PartedDocument | undefined>>,
  scroller: ElementRef,
  article: ElementRef,
) {
  const parts = computed(() => rendered.value?.parts ?? [])
  const size = computed(() => sizeOf(parts.value))
  const drawn = shallowRef(new Set<Part>())
  const isWhole = computed(() => drawn.value.size === parts.value.length)

  // An edit keeps the blocks that were drawn. The two ends are always there, so that Home and End land on them.
  watch(
    parts,
    (all) => {
      const kept = new Set([...drawn.value].flatMap(({ content }) => content.blocks.map(({ key }) => key)))
      const isWanted = ({ content }: Part, index: number) =>
        index === 0 || index === all.length - 1 || content.blocks.some(({ key }) => kept.has(key))
      drawn.value = new Set(size.value <= DRAWN_AT_ONCE ? all : all.filter(isWanted))
    },
    { flush: 'sync' },
  )

  const pieces = computed(() => {
    const all: (Block | Gap)[] = []
    for (const part of parts.value) {
      const last = all.at(-1)
      if (drawn.value.has(part))
        for (const block of part.content.blocks)
          all.push({ ...block, line: part.line + block.line, endLine: part.line + block.endLine })
      else if (last && last.html === undefined) last.endLine = part.endLine
      else all.push({ key: `after ${last?.key}`, line: part.line, endLine: part.endLine })
    }
    return all
  })

  function draw(more: (Part | undefined)[]) {
    const added = more.flatMap((part) => (part && !drawn.value.has(part) ? part : []))
    if (added.length > 0) drawn.value = new Set([...drawn.value, ...added])
  }

  const gaps = () => Array.from(article.value?.querySelectorAll<HTMLElement>(':scope > .gap') ?? [])

  /** One part of each gap that is in or near the view. Drawing it calls this again, before the frame. */
  function fillView() {
    const view = !isWhole.value && scroller.value?.getBoundingClientRect()
    if (!view) return
    draw(
      gaps().map((gap) => {
        const { top, bottom, height } = gap.getBoundingClientRect()
        if (height === 0 || bottom < view.top - BEYOND_VIEW_PX || top > view.bottom + BEYOND_VIEW_PX) return
        // From the end that touches what is in view, so that this stays where it is.
        const share = top >= view.top ? 0 : bottom <= view.bottom ? 1 : (view.top - top) / height
        const [first, last] = [Number(gap.dataset.block), Number(gap.dataset.last)]
        return partAt(parts.value, first + share * (last - first))
      }),
    )
  }

  const partOf = (element: Element) =>
    partAt(parts.value, Number(element.closest<HTMLElement>('[data-block]')?.dataset.block))

  /** Takes the parts that are farthest from the view out of the page. */
  function shed() {
    const [all, top] = [parts.value, scroller.value?.getBoundingClientRect().top ?? 0]
    if (!article.value || sizeOf([...drawn.value]) <= 2 * KEPT_DRAWN || !getSelection()?.isCollapsed) return
    const inView = [...article.value.children].find((block) => block.getBoundingClientRect().bottom > top)
    const centre = (inView && partOf(inView)?.line) ?? 1
    const kept = new Set([all[0], all.at(-1), ...Array.from(article.value.querySelectorAll(IN_USE), partOf)])
    const nearestFirst = [...drawn.value].sort(
      (a, b) => Math.abs(a.line - centre) - Math.abs(b.line - centre),
    )
    let room = KEPT_DRAWN
    // One part can be larger than all the room.
    const fits = (part: Part, rank: number) => (room -= Math.min(part.size, DRAWN_AT_ONCE)) > 0 || rank < 8
    const next = nearestFirst.filter((part, rank) => fits(part, rank) || kept.has(part))
    if (next.length < drawn.value.size) drawn.value = new Set(next)
  }

  let idle = 0
  function afterDrawing() {
    fillView()
    cancelIdleCallback(idle)
    if (isWhole.value && size.value <= KEPT_DRAWN) return
    const drawNext = () => draw([parts.value.find((part) => !drawn.value.has(part))])
    idle = requestIdleCallback(size.value <= KEPT_DRAWN ? drawNext : shed, { timeout: 200 })
  }
  watch([drawn, article], afterDrawing, { flush: 'post' })

  const listening = new AbortController()
  addEventListener('resize', fillView, { signal: listening.signal })
  addEventListener('copy', (event) => article.value && copyAcrossGaps(event, article.value, parts.value), {
    signal: listening.signal,
  })
  onScopeDispose(() => {
    listening.abort()
    cancelIdleCallback(idle)
  })

  function isDrawn(line: number): boolean {
    const part = partAt(parts.value, line)
    return !part || drawn.value.has(part)
  }

  async function reach(line: number): Promise<void> {
    draw([partAt(parts.value, line)])
    await nextTick()
  }

  return { pieces, fillView, isDrawn, reach }
}
