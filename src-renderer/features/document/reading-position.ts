import { ref, watch, type Ref } from 'vue'
import { useNavigation } from '@renderer/app/navigation'
import { blocksOf, holderAt } from './lines'

/** A heading counts as being read once it is this near the top. */
const READING_LINE_PX = 90
const CODE_LINE_PX = 19

type ElementRef = Readonly<Ref<HTMLElement | null>>

/** Follows where a document is being read, and returns there when its visit comes back. */
export function useReadingPosition(
  path: string,
  line: () => number | undefined,
  scroller: ElementRef,
  article: ElementRef,
) {
  const navigation = useNavigation()
  const readingLine = ref(1)

  const topOf = (element: Element) =>
    element.getBoundingClientRect().top - (scroller.value?.getBoundingClientRect().top ?? 0)

  function remember() {
    const blocks = article.value ? blocksOf(article.value) : []
    let [low, high] = [0, blocks.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (topOf(blocks[middle] as HTMLElement) <= READING_LINE_PX) low = middle
      else high = middle - 1
    }
    const block = blocks[low]
    if (!block) return
    readingLine.value = Number(block.dataset.block)
    navigation.visit.reading = { path, line: readingLine.value, offset: topOf(block) }
  }

  function reveal(wanted: number) {
    const holder = article.value && holderAt(article.value, wanted)
    if (!holder) return
    if (holder.hidden) return scroller.value?.scrollTo(0, 0)
    holder.closest('details')?.setAttribute('open', '')
    if (holder.closest('.source')) {
      holder.style.setProperty('--marked-line', String(wanted))
      return scroller.value?.scrollBy(
        0,
        topOf(holder) + wanted * CODE_LINE_PX - scroller.value.clientHeight / 3,
      )
    }
    if (/^H\d$/.test(holder.tagName)) return holder.scrollIntoView()
    holder.scrollIntoView({ block: 'center' })
    holder.animate(
      { backgroundColor: ['var(--accent-wash)', 'transparent'] },
      { duration: 1800, easing: 'ease-in' },
    )
  }

  function arrive() {
    const { reading } = navigation.visit
    const wanted = line()
    if (!article.value) return
    if (reading?.path !== path) return wanted && reveal(wanted)
    const block = blocksOf(article.value).findLast(({ dataset }) => Number(dataset.block) <= reading.line)
    if (block) scroller.value?.scrollBy(0, topOf(block) - reading.offset)
  }
  watch([article, () => navigation.visit, line], arrive, { flush: 'post' })

  function jumpTo(wanted: number) {
    remember()
    navigation.beforeJump()
    reveal(wanted)
  }

  return { readingLine, remember, jumpTo }
}
