// Where each request is answered from: the network or the store.

import { cacheName } from "./caches.js";
import { isHashed, isPage } from "./listing.js";
import { download, fill, STALL_MS } from "./network.js";
import { addressOf, root, urlOf, worker } from "./scope.js";
import { stored, visits } from "./store.js";

/** @import { Asked } from "./scope.js" */
/** @import { Entry, Listing } from "./listing.js" */

/** How long a silent network may hold up a file of which there is a copy. */
const PATIENCE_MS = 3000;
/** A figure's own page, which is never kept. */
const ALONE = /^[^/]+\/figures\/[^/]+\/$/;
/** @type {Set<string>} The tabs whose page is newer than this worker, and so than its images. */
const ahead = new Set();

/** What `answer` does with them, as a rule that a browser can follow without asking this worker. */
export const ASSETS_FROM_THE_STORE = {
  condition: { urlPattern: "./assets/*" },
  source: { cacheName: cacheName(root, "pages") },
};

/**
 * @param {Asked} event
 * @param {Listing} listing
 * @returns {Promise<Response> | null} Null leaves the request to the browser.
 */
export function answer(event, listing) {
  const { request } = event;
  const address = addressOf(request.url);
  if (request.method !== "GET" || address === null) return null;
  // The figures' worker looks in the store by itself, except while Python blocks it.
  if (listing.start.includes(address)) return null;
  if (isHashed(address)) return stored(request.url).then((copy) => copy ?? fetch(request));
  const file = listing.byAddress.get(address);
  if (request.mode === "navigate") {
    return file && isPage(address)
      ? page(event, file, listing)
      : otherVisit(event, address, listing);
  }
  // A link followed within a visit.
  if (file && isPage(address) && request.destination === "") return page(event, file, listing);
  if (request.destination === "image") return image(event, file);
  if (!file) return null;
  const response = freshest(request, file);
  // The search index is as heavy as a fiche, so it is kept only for a reader who searches.
  if (request.destination === "") {
    const keep = () => visits.set(address, true).then(() => fill([file]));
    event.waitUntil(response.then(keep).catch(() => {}));
  }
  return response;
}

/**
 * The server is always asked, whatever its max-age, so that a deploy shows at once.
 * @param {Asked} event
 * @param {Entry} file
 * @param {Listing} listing
 */
async function page(event, file, listing) {
  const copy = await stored(file.key);
  const patience = copy ? PATIENCE_MS : STALL_MS;
  const fresh = await download(
    urlOf(file.address),
    { cache: "no-cache", redirect: "manual" },
    patience,
  )
    .catch(() => null);
  const usable = fresh && !(copy && fresh.response.status >= 500);
  const tab = event.resultingClientId || event.clientId;
  if (usable && fresh.hash !== file.hash) {
    ahead.add(tab);
    event.waitUntil(worker.registration.update().catch(() => {}));
    return fresh.response;
  }
  ahead.delete(tab);
  return usable ? fresh.response : copy ?? fallback(listing);
}

/**
 * An attachment, a figure's own page, a page that only a newer deploy has, or a nested site's.
 * @param {Asked} event
 * @param {string} address
 * @param {Listing} listing
 */
async function otherVisit({ request }, address, listing) {
  if (listing.byAddress.has(`${address}/`)) {
    return Response.redirect(urlOf(`${address}/`) + new URL(request.url).search);
  }
  const standIn = ALONE.test(address) ? listing.byAddress.get(listing.standIn) : undefined;
  const file = listing.byAddress.get(address) ?? standIn;
  return await freshest(request, file).catch(() => fallback(listing));
}

/**
 * @param {Asked} event
 * @param {Entry | undefined} file
 */
async function image({ request, clientId }, file) {
  const copy = file && !ahead.has(clientId) && await stored(file.key);
  return copy || fetch(request, { cache: "no-cache" });
}

/**
 * @param {Request} request
 * @param {Entry | undefined} file
 */
async function freshest(request, file) {
  const copy = file && await stored(file.key);
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), copy ? PATIENCE_MS : STALL_MS);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: stalled.signal });
    return copy && response.status >= 500 ? copy : response;
  } catch (failure) {
    if (copy) return copy;
    throw failure;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The page that says “not available offline”. It is shown at any depth.
 * @param {Listing} listing
 */
async function fallback(listing) {
  const copy = await stored(listing.byAddress.get(listing.fallback)?.key ?? "");
  if (!copy) return Response.error();
  const html = (await copy.text()).replaceAll('="./', () => `="${root.pathname}`);
  return new Response(html, { status: 503, headers: copy.headers });
}
