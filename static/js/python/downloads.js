// The runtime's files, from Cache Storage or else from the network, whole or not at all.

import { Copy } from "../offline/caches.js";
import { hashOf } from "../offline/hash.js";
import { Frames } from "./zstd.js";

/** @import { RuntimeFile } from "./protocol.js" */

/** A link on which nothing at all arrives for this long has stalled. */
export const STALL_SECONDS = 15;
/** A blocking request shows no progress, so it is given the time that this many bytes/s take. */
const SLOWEST_LINK = 20_000;
/** Each report repaints the page, on a core that the download needs. */
const PROGRESS_PAUSE_MS = 400;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes  Not a Blob, which another process would hold. */
/** @typedef {true | Promise<boolean>} Verdict  Whether a file matches its hash. */
/**
 * @typedef {object} Options
 * @property {Promise<unknown>} [after]  What has the link first.
 * @property {(received: Bytes) => Promise<void>} [onData]  Gets all of the file so far.
 */

export class Unreachable extends Error {}

export class Downloads {
  #progress = { total: 0, received: 0, percent: 0, toldAt: 0 };
  /** @type {Verdict[]} */
  #checks = [];
  /** @type {{file: RuntimeFile, content: Bytes, sound: Verdict}[]} */
  #unkept = [];
  /** @type {Promise<unknown> | undefined} */
  #lastLarge;

  /**
   * @param {string} base  The address of `runtime/`.
   * @param {boolean} afresh  After a failure, the HTTP cache may hold the bad copy.
   * @param {(done: number) => void} onProgress
   */
  constructor(base, afresh, onProgress) {
    this.base = base;
    this.afresh = afresh;
    this.onProgress = onProgress;
  }

  /**
   * Starts afresh: progress counts towards the end of these files, and only they are verified.
   * @param {RuntimeFile[]} files
   */
  expect(files) {
    const total = files.reduce((sum, file) => sum + file.size, 0);
    this.#progress = { total, received: 0, percent: 0, toldAt: performance.now() };
    this.#checks = [];
  }

  /**
   * Downloads files side by side. The first failure rejects them all.
   * @param {RuntimeFile[]} files
   * @param {Options} [options]
   * @returns {Promise<Bytes[]>}
   */
  async all(files, options = {}) {
    const progress = this.#progress;
    const stop = new AbortController();
    let quiet = 0, seen = 0;
    // Ticks are counted, not the clock: time spent frozen or busy is not the network's fault.
    const watchdog = setInterval(() => {
      quiet = progress.received === seen ? quiet + 1 : 0;
      seen = progress.received;
      if (quiet >= STALL_SECONDS) stop.abort();
    }, 1000);
    const advance = (/** @type {number} */ bytes) => {
      progress.received += bytes;
      const percent = Math.floor(100 * progress.received / progress.total);
      const due = percent === 100 || performance.now() - progress.toldAt >= PROGRESS_PAUSE_MS;
      if (percent === progress.percent || !due) return;
      Object.assign(progress, { percent, toldAt: performance.now() });
      this.onProgress(percent / 100);
    };
    try {
      return await Promise.all(files.map((file) => this.#one(file, stop.signal, advance, options)));
    } catch (cause) {
      stop.abort();
      this.afresh = true;
      throw new Unreachable("A file of the runtime could not be downloaded.", { cause });
    } finally {
      clearInterval(watchdog);
    }
  }

  /**
   * Downloads, decodes and checks a compressed file. These take the link in turn, so that the
   * first is put to use while the next arrives.
   * @param {RuntimeFile} file
   * @param {(part: Bytes) => void} [consume]
   */
  async decoded(file, consume) {
    /** @type {Bytes[]} */
    const parts = [];
    const frames = new Frames();
    const onData = async (/** @type {Bytes} */ received) => {
      await frames.ready;
      for (const part of frames.decode(received)) parts.push(part), consume?.(part);
    };
    this.#lastLarge = this.all([file], { after: this.#lastLarge, onData });
    // A decoder that cannot start is no fault of the network.
    await Promise.all([frames.ready, this.#lastLarge]);
    await this.verify();
    return parts;
  }

  /** Rejects if a download did not match its hash. */
  async verify() {
    if ((await Promise.all(this.#checks)).every(Boolean)) return;
    this.afresh = true;
    throw new Unreachable("A file of the runtime came damaged.");
  }

  /**
   * Blocks until the file is there, since an `import` in Python cannot wait for a promise.
   * @param {RuntimeFile} file
   * @returns {Bytes | null}
   */
  now(file) {
    const request = new XMLHttpRequest();
    request.open("GET", this.base + file.name, false);
    request.responseType = "arraybuffer";
    request.timeout = 1000 * (STALL_SECONDS + file.size / SLOWEST_LINK);
    if (this.afresh) request.setRequestHeader("Cache-Control", "no-cache");
    try {
      request.send();
    } catch { /* The status then says so. */ }
    if (request.status === 200 && request.response.byteLength === file.size) {
      const content = new Uint8Array(request.response);
      this.#check(file, content);
      return content;
    }
    this.afresh = true;
    this.#copy(file).forget();
    return null;
  }

  /**
   * @param {RuntimeFile} file
   * @param {AbortSignal} signal
   * @param {(bytes: number) => void} advance
   * @param {Options} options
   */
  async #one(file, signal, advance, { after, onData }) {
    const url = this.base + file.name;
    const kept = await this.#copy(file).read();
    await after;
    const response = kept ??
      await fetch(url, { signal, cache: this.afresh ? "reload" : "default" });
    if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
    const content = new Uint8Array(file.size);
    let size = 0;
    const reader = response.body.getReader();
    try {
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        content.set(read.value, size); // It throws if the file is too long.
        size += read.value.length;
        advance(read.value.length);
        await onData?.(content.subarray(0, size));
      }
      if (size !== file.size) throw new Error(`${url}: ${size} bytes instead of ${file.size}`);
    } catch (error) {
      // Another file's failure says nothing against this one.
      if (!signal.aborted) await this.#copy(file).forget();
      throw error;
    }
    this.#checks.push(this.#check(file, content, Boolean(kept)));
    return content;
  }

  /** Writes the sound downloads to Cache Storage. It takes a core, so the worker picks the time. */
  async keep() {
    await Promise.all(
      this.#unkept.splice(0).map(async ({ file, content, sound }) => {
        if (await sound) await this.#copy(file).write(new Response(content));
      }),
    );
  }

  /**
   * @param {RuntimeFile} file
   * @param {Bytes} content
   * @param {boolean} kept  A stored copy can be damaged too.
   */
  #check(file, content, kept = false) {
    // A page on plain HTTP has neither hashes nor Cache Storage.
    const sound = !crypto.subtle || digest(content).then(async (hash) => {
      if (file.name.includes(hash)) return true;
      await this.#copy(file).forget();
      return false;
    });
    if (!kept) this.#unkept.push({ file, content, sound });
    return sound;
  }

  /** @param {RuntimeFile} file */
  #copy(file) {
    return new Copy(new URL("..", this.base), this.base + file.name);
  }
}

/**
 * The hash that the build puts in a file's name.
 * @param {Bytes} content
 */
async function digest(content) {
  return (await hashOf(await crypto.subtle.digest("SHA-256", content))).slice(0, 12);
}
