/** A repository's text without the characters that a terminal would obey, or that turn the rest of a line round. */
export const printable = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(/(?![\n\t])[\p{Cc}\u202d\u202e]/gu, '\uFFFD')
