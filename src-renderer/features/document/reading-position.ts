import { ref, watch, type Ref } from 'vue'
import { useNavigation } from '@renderer/app/navigation'
import type { DocumentContext } from './context'
import { blockAt, holderAt, lastBlock, lineOf } from './lines'

/** A heading counts as being read once it is this near the top. */
const READING_LINE_PX = 90
const CODE_LINE_PX = 19

type ElementRef = Readonly<Ref<HTMLElement | null>>

/** Follows where a document is being read, and returns there when its visit comes back. */
export function useReadingPosition(
  path: string,
  line: () => number | undefined,
  scroller: ElementRef,
  { article, isDrawn, reach }: DocumentContext,
) {
  const navigation = useNavigation()
  const readingLine = ref(1)

  const topOf = (element: Element) =>
    element.getBoundingClientRect().top - (scroller.value?.getBoundingClientRect().top ?? 0)

  function remember() {
    const block = article.value && lastBlock(article.value, (one) => topOf(one) <= READING_LINE_PX)
    if (!block) return
    readingLine.value = Number(block.dataset.block)
    navigation.visit.reading = { path, line: readingLine.value, offset: topOf(block) }
  }

  async function reveal(wanted: number) {
    if (!isDrawn(wanted)) await reach(wanted)
    const holder = article.value && holderAt(article.value, wanted)
    if (!holder) return
    if (holder.hidden) return scroller.value?.scrollTo(0, 0)
    holder.closest('details')?.setAttribute('open', '')
    if (holder.closest('.source')) {
      const within = wanted - lineOf(holder) + 1
      holder.style.setProperty('--marked-line', String(within))
      return scroller.value?.scrollBy(
        0,
        topOf(holder) + within * CODE_LINE_PX - scroller.value.clientHeight / 3,
      )
    }
    if (/^H\d$/.test(holder.tagName)) return holder.scrollIntoView()
    holder.scrollIntoView({ block: 'center' })
    holder.animate(
      { backgroundColor: ['var(--accent-wash)', 'transparent'] },
      { duration: 1800, easing: 'ease-in' },
    )
  }

  async function arrive() {
    const { reading } = navigation.visit
    const wanted = line()
    if (!article.value) return
    if (reading?.path !== path) return wanted && reveal(wanted)
    if (!isDrawn(reading.line)) await reach(reading.line)
    const block = article.value && blockAt(article.value, reading.line)
    if (block) scroller.value?.scrollBy(0, topOf(block) - reading.offset)
  }
  watch([article, () => navigation.visit, line], arrive, { flush: 'post' })

  function jumpTo(wanted: number) {
    remember()
    navigation.beforeJump()
    void reveal(wanted)
  }

  return { readingLine, remember, jumpTo }
}
