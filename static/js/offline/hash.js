// The hash by which the build names a content.

/**
 * The first 16 hexadecimal digits of its SHA-256.
 * @param {BufferSource} content
 */
export async function hashOf(content) {
  const digest = new DataView(await crypto.subtle.digest("SHA-256", content));
  return digest.getBigUint64(0).toString(16).padStart(16, "0");
}
