/** A heading's id: GitHub's link fragment behind a prefix, so that it cannot shadow a DOM global. */
export const headingId = (text: string): string =>
  `h-${text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-')}`
