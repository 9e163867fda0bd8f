import type { Heading } from '../documents/document'
import { linesOf } from '../documents/lines'
import { readFacts } from '../documents/parser'
import { blockAround, headingAbove, holdsWords, quoteOf, type Anchor } from './anchors'
import { indexPrints, printLine, printLines, type PrintedLine } from './line-prints'
import { likeness, wordsOf } from './word-diff'

// The least likeness at which a changed line still counts as the same line, by what else speaks for it.
const LIKENESS_WITH_ID = 0.25
const LIKENESS_IN_PLACE = 0.4
const LIKENESS_NEARBY = 0.5
const LIKENESS_ANYWHERE = 0.7
/** A rival line may have been reworded too, so a candidate must beat it by this much. */
const RIVAL_MARGIN = 0.1
const DISTINCTIVE_WORDS = 4

/** A neighbour that was unique and still is, with what lay between it and the anchored line. */
interface Landmark {
  index: number
  side: -1 | 1
  distance: number
  twins: number
  headings: number
}

/** Gives the line that an anchor's words are on now, or null when they are gone or could be several lines. */
export function anchorFinder(text: string): (anchor: Anchor) => number | null {
  const finder = new Finder(text)
  const source = linesOf(text)
  return (anchor) => {
    const line = finder.find(anchor)?.line
    if (line === undefined) return null
    return !anchor.words || holdsWords(blockAround(source, line), anchor.words) ? line : null
  }
}

class Finder {
  private readonly lines: PrintedLine[]
  private readonly places: ReturnType<typeof indexPrints>
  private words?: string[][]
  private headings?: Heading[]

  constructor(private readonly text: string) {
    this.lines = printLines(text)
    this.places = indexPrints(this.lines)
  }

  find(anchor: Anchor): PrintedLine | undefined {
    const own = printLine(quoteOf(anchor), anchor.line)
    const same = this.places.get(own.print) ?? []
    const { around } = anchor
    if (!around) return this.findByHeading(anchor, own, same)
    if (around.twins === 1 && same.length === 1) return this.lines[same[0] ?? -1]

    const neighbours = [around.before, around.after].map((side) => side.split(' ').filter(Boolean))
    const landmarks = neighbours.flatMap((marks, side) => this.landmarks(marks, side === 0 ? -1 : 1, own))
    const known = new Set(neighbours.flat().map(printOf))
    const noTwinGone = same.length >= around.twins

    const keepsNeighbours = (index: number) =>
      neighbours.every(
        ([nearest], side) =>
          !nearest || printOf(nearest) === this.lines[index + (side === 0 ? -1 : 1)]?.print,
      )

    const scored = this.likenesses(own).flatMap((alike, index) => {
      const line = this.lines[index]
      const isSame = line?.print === own.print
      // A heading stands for its section, so any heading in its very place is the same one renamed.
      const mayBeRenamed = own.isHeading && line?.isHeading === true
      const isAlike = alike >= LIKENESS_WITH_ID || mayBeRenamed
      if (!line || (!isSame && (noTwinGone || !isAlike || known.has(line.print)))) return []
      const agreeing = landmarks.filter((landmark) => this.agrees(landmark, index, own, landmarks))
      const support = agreeing.reduce((sum, landmark) => sum + weightOf(landmark, index), 0)
      const sameId = own.id !== null && line.id === own.id
      const inPlace = isInPlace(index, landmarks, agreeing)
      const isNear = agreeing.some(({ headings }) => headings === 0)
      const beatsRival = alike > around.rival + RIVAL_MARGIN
      const fits = isSame
        ? (noTwinGone && (isNear || sameId)) ||
          ((noTwinGone || isNear || inPlace) && support > 0 && keepsNeighbours(index))
        : (inPlace && (sameId || mayBeRenamed || alike >= LIKENESS_IN_PLACE)) ||
          (isNear && alike >= LIKENESS_NEARBY && (sameId || beatsRival)) ||
          (around.twins === 1 && alike >= LIKENESS_ANYWHERE && beatsRival)
      return fits ? { line, score: support + 2 * alike + Number(sameId) + Number(inPlace) } : []
    })
    if (scored.length > 0 || same.length !== around.twins) return clearBest(scored)
    // No neighbour is unique, so only their order tells the twins apart.
    const nth = same[around.nth] ?? -1
    const keepsAll = (marks: string[], side: number) =>
      marks.every(
        (mark, step) => printOf(mark) === this.lines[nth + (side === 0 ? -1 - step : 1 + step)]?.print,
      )
    return neighbours.every(keepsAll) ? this.lines[nth] : undefined
  }

  /** For an anchor that another tool made, which knows nothing of its neighbours. */
  private findByHeading(anchor: Anchor, own: PrintedLine, same: number[]): PrintedLine | undefined {
    const twins = same.flatMap((index) => this.lines[index] ?? [])
    // A short line, such as a label, may be the twin of one that was deleted.
    const isDistinctive = own.id !== null || wordsOf(own.text).length >= DISTINCTIVE_WORDS
    if (twins.length === 1 && isDistinctive) return twins[0]
    const headings = (this.headings ??= readFacts(this.text).headings)
    const isUnderHeading = ({ line }: PrintedLine) => headingAbove(headings, line) === anchor.heading
    if (twins.length > 0) {
      const under = twins.filter(isUnderHeading)
      return under.length === 1 ? under[0] : twins.find(({ line }) => line === anchor.line)
    }
    const alike = this.likenesses(own)
    return this.lines.find(
      (line, index) =>
        own.id !== null &&
        line.id === own.id &&
        (alike[index] ?? 0) >= LIKENESS_NEARBY &&
        isUnderHeading(line),
    )
  }

  private likenesses(own: PrintedLine): number[] {
    const words = wordsOf(own.text)
    this.words ??= this.lines.map(({ text }) => wordsOf(text))
    return this.words.map((other, index) =>
      this.lines[index]?.print === own.print ? 1 : likeness(words, other),
    )
  }

  private landmarks(marks: string[], side: -1 | 1, own: PrintedLine): Landmark[] {
    return marks.flatMap((mark, position) => {
      const [index, another] = this.places.get(printOf(mark)) ?? []
      if (!mark.startsWith('!') || index === undefined || another !== undefined) return []
      const between = marks.slice(0, position)
      // A heading belongs to what follows it.
      const opensSection = side === 1 ? mark.includes('#') : own.isHeading
      return {
        index,
        side,
        distance: position + 1,
        twins: between.filter((other) => printOf(other) === own.print).length,
        headings: between.filter((other) => other.includes('#')).length + Number(opensSection),
      }
    })
  }

  /** Whether the way from a landmark to a candidate still looks as the way to the anchored line did. */
  private agrees(landmark: Landmark, candidate: number, own: PrintedLine, all: Landmark[]): boolean {
    const { index, side } = landmark
    if (Math.sign(index - candidate) !== side) return false
    const [from, to] = [Math.min(index, candidate), Math.max(index, candidate)]
    if (all.some((other) => other.side !== side && from < other.index && other.index < to)) return false
    let twins = 0
    let headings = 0
    for (let at = from + 1; at <= to; at++) {
      if (this.lines[at]?.isHeading && ++headings > landmark.headings) return false
      if (at < to && this.lines[at]?.print === own.print && ++twins > landmark.twins) return false
    }
    return twins === landmark.twins && headings === landmark.headings
  }
}

const printOf = (mark: string) => mark.replace(/^!?#?/, '')

const keepsDistance = ({ index, distance }: Landmark, candidate: number) =>
  Math.abs(index - candidate) === distance

/** Near landmarks count most, and those in another section least, since sections move as a whole. */
const weightOf = (landmark: Landmark, candidate: number) =>
  ((keepsDistance(landmark, candidate) ? 2 : 1) * (landmark.headings === 0 ? 1 : 0.2)) / landmark.distance

/** Whether the nearest landmark on each side puts the line exactly here. */
function isInPlace(candidate: number, all: Landmark[], agreeing: Landmark[]): boolean {
  const nearest = [-1, 1].flatMap((side) => all.find((landmark) => landmark.side === side) ?? [])
  return nearest.length > 0 && nearest.every((one) => agreeing.includes(one) && keepsDistance(one, candidate))
}

function clearBest(scored: { line: PrintedLine; score: number }[]): PrintedLine | undefined {
  const [best, next] = scored.toSorted((a, b) => b.score - a.score)
  return best && best.score > (next?.score ?? 0) ? best.line : undefined
}
