/** It travels as one command-line argument, and Windows allows 32,767 characters for all of them. */
export const DESCRIPTION_LIMIT = 20_000
export const IMAGE_LIMITS = { count: 6, megabytes: 5 }
export const IMAGE_TYPES = ['png', 'jpeg', 'gif', 'webp']

export const TOO_LARGE = `An image can be ${IMAGE_LIMITS.megabytes} MB at most`
export const NO_IMAGE = 'Only PNG, JPEG, GIF and WebP images can be attached'
export const TOO_MANY = `A spec can start with ${IMAGE_LIMITS.count} images at most`
export const BYTE_LIMIT = IMAGE_LIMITS.megabytes * 1024 * 1024

/** Why a file cannot join this many images, or null. */
export function imageFault({ type, size }: { type: string; size: number }, attached: number): string | null {
  if (!IMAGE_TYPES.some((known) => type === `image/${known}`)) return NO_IMAGE
  if (size > BYTE_LIMIT) return TOO_LARGE
  return attached >= IMAGE_LIMITS.count ? TOO_MANY : null
}

/** A description with the images that go with it. `@` makes the AI CLIs that can do so attach the file. */
export const requestOf = (description: string, images: string[]): string =>
  images.length === 0
    ? description
    : `${description}\n\nLook at these images, which are part of the request:\n${images.map((path) => `@${path}`).join('\n')}`
