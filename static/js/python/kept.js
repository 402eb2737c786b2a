// All that one start leaves for the next, in one stored file: the runtime decoded, and its image.

import { Copy, STARTED } from "../offline/caches.js";
import { hashOf } from "../offline/hash.js";
import { bundled, unbundled } from "./bundle.js";

/** @import { Bytes } from "./downloads.js" */
/** @import { Runtime } from "./protocol.js" */
/** @typedef {Record<string, Bytes>} Parts */

/** Browsers copy what they hash. Pieces this small reuse one same memory, which halves the time. */
const PIECE_BYTES = 1 << 17;

const encoded = (/** @type {unknown} */ value) => new TextEncoder().encode(JSON.stringify(value));

export class Kept {
  /**
   * @param {string} base  The address of `runtime/`.
   * @param {Runtime["files"]} files
   */
  constructor(base, files) {
    this.copy = new Copy(new URL("..", base), base + files.boot.name + STARTED);
    // The image holds only for these files, linked by this script in this browser.
    this.setting = encoded([files, import.meta.url, navigator.userAgent]);
  }

  /** @returns {Promise<Parts | null>} Null if it is absent, damaged or of another setting. */
  async read() {
    const copy = await this.copy.read();
    if (!copy) return null;
    const fits = copy.headers.get("Setting") === await hashOf(this.setting);
    const parts = fits ? await soundParts(copy).catch(() => null) : null;
    if (!parts) await this.copy.forget();
    return parts;
  }

  /** @param {Parts} parts  Made from bytes that matched their files' hashes. */
  async write(parts) {
    if (!crypto.subtle) return; // A page on plain HTTP has neither hashes nor Cache Storage.
    const bundle = bundled(parts);
    const headers = { Setting: await hashOf(this.setting), ETag: await tagOf(bundle) };
    await this.copy.write(new Response(new Blob(bundle), { headers }));
  }
}

/** @param {Response} copy */
async function soundParts(copy) {
  // A Blob knows its size, so its bytes are copied once.
  const parts = unbundled(new Uint8Array(await (await copy.blob()).arrayBuffer()));
  return copy.headers.get("ETag") === await tagOf(bundled(parts)) ? parts : null;
}

/** @param {Bytes[]} bundle */
async function tagOf(bundle) {
  const hashes = [];
  for (const part of bundle) {
    for (let at = 0; at < part.length; at += PIECE_BYTES) {
      hashes.push(await hashOf(part.subarray(at, at + PIECE_BYTES)));
    }
  }
  return `"${await hashOf(encoded(hashes))}"`;
}
