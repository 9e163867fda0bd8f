export const SCHEME = 'app'

/** Where the window's own page comes from. Only this origin may call operations. */
export const APP_ORIGIN = `${SCHEME}://specdesk`
