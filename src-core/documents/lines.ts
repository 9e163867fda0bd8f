export const bomOf = (text: string): string => (text.startsWith('\uFEFF') ? '\uFEFF' : '')

export const withoutBom = (text: string): string => text.slice(bomOf(text).length)

/** A text's lines, numbered as the parser numbers them, whatever their endings. */
export const linesOf = (text: string): string[] => withoutBom(text).split(/\r\n?|\n/)

export const lineEndingOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n'

/** A single space is left alone, since replacing each with itself takes most of the time. */
export const collapseSpace = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, ' ').trim()
