/** FNV-1a, in two lanes: a collision would leave old words on screen. */
export function hashOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9747b28c]
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995)
  }
  return (low >>> 0) * 0x100000 + (high >>> 12)
}
