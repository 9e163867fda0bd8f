/** What cross-spawn quotes with. It cannot start a pseudo-terminal itself. */
declare module 'cross-spawn/lib/util/escape.js' {
  const escape: Record<'batchCommand' | 'batchArgument', (word: string) => string>
  export default escape
}
