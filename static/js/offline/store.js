// What the service worker keeps on the device.

import { cacheOf, Copy, openCache, STARTED } from "./caches.js";
import { root } from "./scope.js";

/** @import { Entry } from "./listing.js" */

const notes = () => openCache(root, "notes");

export const stored = (/** @type {string} */ key) => new Copy(root, key).read();

/** @type {(file: Entry, response: Response) => Promise<void>} It fails if the store is full. */
export const put = async ({ key }, response) => (await cacheOf(root, key)).put(key, response);

export async function storedKeys() {
  const caches = await Promise.all([openCache(root, "runtime"), openCache(root, "pages")]);
  const lists = await Promise.all(caches.map((cache) => cache.keys()));
  return new Set(lists.flat().map((request) => request.url));
}

/** @param {(key: string) => boolean} wanted */
export async function keepOnly(wanted) {
  const others = [...await storedKeys()].filter((key) => !wanted(key.replace(STARTED, "")));
  await Promise.all(others.map((key) => new Copy(root, key).forget()));
}

/**
 * Small facts of one kind, by name. They outlive the worker, which stops whenever it is idle.
 * @template T
 */
export class Notes {
  /** @param {string} kind */
  constructor(kind) {
    this.prefix = `${root.href}?${kind}=`;
  }

  /** @type {(name: string) => Promise<T | undefined>} */
  async get(name) {
    return (await (await notes()).match(this.#key(name)))?.json();
  }

  /** @type {(name: string, value: T) => Promise<void>} */
  async set(name, value) {
    await (await notes()).put(this.#key(name), Response.json(value));
  }

  /** @param {string} name */
  async delete(name) {
    await (await notes()).delete(this.#key(name));
  }

  async names() {
    const keys = (await (await notes()).keys()).map((request) => request.url);
    const ours = keys.filter((key) => key.startsWith(this.prefix));
    return ours.map((key) => decodeURIComponent(key.slice(this.prefix.length)));
  }

  /** @param {string} name */
  #key(name) {
    return this.prefix + encodeURIComponent(name);
  }
}

/** @type {Notes<true>} By id, the tabs that were open when this worker took over. */
export const elders = new Notes("elder");
/** @type {Notes<true>} By address. */
export const visits = new Notes("visit");
/** @type {Notes<{whole: boolean, before: string[]}>} With the runtime files held before it. */
export const savings = new Notes("saving");
