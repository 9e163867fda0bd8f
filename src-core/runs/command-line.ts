/** Arguments as one line that a POSIX shell reads back as the same words. */
export const commandLine = (argv: string[]): string =>
  argv.map((word) => (/^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
