/** FNV-1a, to notice a damaged file. `crypto.subtle` would not do: pages on plain HTTP lack it. */
export function checksumOf(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum >>> 0;
}
