// Where a file is kept on the device. The page, Python's worker and the service worker all ask here.

/** After a runtime file's address: what Python's start made of it, kept as long as that file is. */
export const STARTED = "?started";

/**
 * Every name starts with the site's own path, since sites can share an origin.
 * @param {URL} root
 * @param {"runtime" | "pages" | "scipy" | "notes"} name
 */
export const cacheName = (root, name) => root.pathname + name;

/** @type {(...which: Parameters<typeof cacheName>) => Promise<Cache>} */
export const openCache = async (root, name) => await caches.open(cacheName(root, name));

/**
 * Another site's file is SciPy's wheel. It is kept apart, or the service worker would prune it.
 * @param {URL} root
 * @param {string} url
 */
export function cacheOf(root, url) {
  if (!url.startsWith(root.href)) return openCache(root, "scipy");
  return openCache(root, url.startsWith(`${root.href}runtime/`) ? "runtime" : "pages");
}

/** One file's copy. A blocked or full store holds nothing, so that the network still answers. */
export class Copy {
  /**
   * @param {URL} root
   * @param {string} url
   */
  constructor(root, url) {
    this.url = url;
    this.foreign = !url.startsWith(root.href);
    this.cache = cacheOf(root, url);
    this.cache.catch(() => {});
  }

  read() {
    return this.cache.then((cache) => cache.match(this.url)).catch(() => undefined);
  }

  /** @param {Response} response */
  write(response) {
    return this.cache.then(async (cache) => {
      for (const older of this.foreign ? await cache.keys() : []) await cache.delete(older);
      await cache.put(this.url, response);
    }).catch(() => {});
  }

  forget() {
    return this.cache.then((cache) => cache.delete(this.url)).catch(() => {});
  }
}
