import { hashOf } from "./hash.js";
import { isPage } from "./listing.js";
import { urlOf } from "./scope.js";
import { put, storedKeys } from "./store.js";

/** @import { Entry } from "./listing.js" */
/** @typedef {{signal?: AbortSignal, onBytes?: (count: number) => void}} Watch */

/** A link on which nothing arrives for this long has stalled. */
export const STALL_MS = 15_000;
const SIDE_BY_SIDE = 4;

/**
 * A whole response, or a rejection. A slow link may take its time, but not a silent one.
 * @param {string} url
 * @param {RequestInit} options
 * @param {number} patience  In milliseconds.
 * @param {Watch} watch
 */
export async function download(url, options, patience, { signal, onBytes } = {}) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), patience);
  try {
    const either = AbortSignal.any(signal ? [signal, stalled.signal] : [stalled.signal]);
    const response = await fetch(url, { ...options, signal: either });
    if (!response.body || !response.status) return { response, hash: null };
    const chunks = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), patience);
      chunks.push(read.value);
      onBytes?.(read.value.length);
    }
    const body = new Blob(chunks);
    // The other headers describe the transfer, and a `Vary` would hide the stored copy.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    const whole = new Response(body, { status: response.status, headers });
    return { response: whole, hash: await hashOf(await body.arrayBuffer()) };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Stores those of these files that are missing. After a failure, what arrived stays.
 * @param {Entry[]} files
 * @param {Watch} watch
 */
export async function fill(files, watch = {}) {
  const held = await storedKeys();
  const missing = [...new Set(files)].filter((file) => !held.has(file.key));
  // Pages come last, so that none is there without what it needs.
  await keepAll(missing.filter((file) => !isPage(file.address)), watch);
  await keepAll(missing.filter((file) => isPage(file.address)), watch);
}

/**
 * @param {Entry[]} missing
 * @param {Watch} watch
 */
async function keepAll(missing, watch) {
  /** @type {unknown[]} */
  const failures = [];
  const work = async () => {
    for (let file; !failures.length && (file = missing.shift());) {
      await keep(file, watch).catch((failure) => failures.push(failure));
    }
  };
  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, work));
  if (failures.length) throw failures[0];
}

/**
 * The HTTP cache is tried first, however stale: a page has often just loaded this very file.
 * @param {Entry} file
 * @param {Watch} watch
 */
async function keep(file, { signal, onBytes }) {
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const watch = { signal, onBytes: cache === "reload" ? undefined : onBytes };
    const { response, hash } = await download(urlOf(file.address), { cache }, STALL_MS, watch);
    if (response.ok && hash === file.hash) return put(file, response);
  }
  throw new Error(`${file.address} is not the file that this deploy lists.`);
}
