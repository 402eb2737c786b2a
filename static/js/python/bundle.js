// Named parts end to end, after a line of JSON that gives their sizes.

/** @import { Bytes } from "./downloads.js" */

const NEWLINE = 10;

/**
 * @param {Record<string, Bytes>} parts
 * @returns {Bytes[]} To be joined.
 */
export function bundled(parts) {
  const sizes = Object.entries(parts).map(([name, part]) => [name, part.length]);
  return [new TextEncoder().encode(`${JSON.stringify(sizes)}\n`), ...Object.values(parts)];
}

/**
 * @param {Bytes} bundle
 * @returns {Record<string, Bytes>} Views of it.
 */
export function unbundled(bundle) {
  let at = bundle.indexOf(NEWLINE) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  return Object.fromEntries(sizes.map(([name, size]) => [name, bundle.subarray(at, at += size)]));
}
