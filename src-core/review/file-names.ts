/** The committed file that holds the comments of a document which is in no spec. */
export const sideFileOf = (path: string): string => path.replace(/\.md$/i, '.comments.json')

export const REVIEW_FILE = 'review.json'
