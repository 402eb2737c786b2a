// The service worker's global scope. Its types are spelt out: TypeScript's clash with the DOM's.

/**
 * @typedef {{waitUntil(work: Promise<unknown>): void}} Lasting
 * @typedef {Lasting & {request: Request, clientId: string, resultingClientId: string,
 *   respondWith(response: Promise<Response>): void}} Asked
 * @typedef {Lasting & {data: import("./keeper.js").Order, ports: MessagePort[]}} Told
 * @typedef {Lasting & {addRoutes?(rule: object): Promise<void>}} Installing
 * @typedef {{install: Installing, activate: Lasting, fetch: Asked, message: Told}} Events
 * @typedef {{id: string, url: string}} Tab
 * @typedef {object} Scope
 * @property {import("./listing.js").Written} LISTING
 * @property {ServiceWorkerRegistration} registration
 * @property {() => Promise<void>} skipWaiting
 * @property {{claim(): Promise<void>, get(id: string): Promise<Tab | undefined>,
 *   matchAll(options?: {includeUncontrolled: boolean}): Promise<Tab[]>}} clients
 * @property {<K extends keyof Events>(type: K, listener: (event: Events[K]) => void) => void}
 *   addEventListener
 */

export const worker = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
export const root = new URL("./", location.href);

/**
 * A file's address from the site's root, however the URL spells it. Null outside the site.
 * @param {string} url
 */
export function addressOf(url) {
  const { origin, pathname } = new URL(url);
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return null;
  try {
    return decodeURIComponent(pathname.slice(root.pathname.length)).replace(INDEX, "$1");
  } catch {
    return null; // A stray « % ».
  }
}

const INDEX = /(^|\/)index\.html$/;

/** @param {string} address */
export function urlOf(address) {
  return root.href + address.split("/").map(encodeURIComponent).join("/");
}
