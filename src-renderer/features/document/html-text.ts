/** All that the renderer and the browser escape in text. */
const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&nbsp;': '\xa0',
}

/** The text of our own HTML, without building its elements, which takes many times as long. */
export const textIn = (html: string): string =>
  html.replace(/<[^>]*>/g, '').replace(/&\w+;/g, (name) => ENTITIES[name] ?? name)
