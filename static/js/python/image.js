// Python's memory once NumPy and labo are imported, from which a later start resumes.
// This leans on the insides of the pinned version: see docs/maintainer/runtime.md before changing it.

/** @import { Emscripten } from "./boot.js" */
/** @import { Bytes } from "./downloads.js" */
/** @typedef {Record<"statics" | "heap" | "links", Bytes>} Image */
/**
 * @typedef {object} Links  What the memory relies on, and does not hold.
 * @property {number} linked  The length of the table of functions before Python started.
 * @property {number} functions  Its length since: importing `ctypes` makes a callback, and drops it.
 * @property {number} stack  Its pointer. What lies below it, 10 MB, is unused and left out.
 * @property {string[][]} libraries  Each one's handle from `dlopen`, and its path.
 */

/**
 * @param {Emscripten} c
 * @param {Links["linked"]} linked
 * @returns {Image}
 */
export function capture(c, linked) {
  const libraries = Object.entries(c.LDSO.loadedLibsByHandle)
    .map(([handle, { name }]) => [handle, name])
    .filter(([, path]) => path in c.preloadedWasm);
  /** @type {Links} */
  const links = { linked, functions: c.wasmTable.length, stack: c.stackSave(), libraries };
  return {
    statics: c.HEAPU8.slice(0, c._emscripten_stack_get_end()),
    heap: c.HEAPU8.slice(links.stack, c._sbrk(0)),
    links: new TextEncoder().encode(JSON.stringify(links)),
  };
}

/**
 * @param {Emscripten} c  Linked from the same files, and Python not yet started.
 * @param {Image} image
 * @returns {boolean} False if it does not fit. Python can then start as usual.
 */
export function restore(c, { statics, heap, links }) {
  /** @type {Links} */
  const { linked, functions, stack, libraries } = JSON.parse(new TextDecoder().decode(links));
  // Pyodide links one more function where the browser has a certain feature.
  if (linked !== c.wasmTable.length) return false;
  const size = stack + heap.length;
  if (size > c.HEAPU8.length && !c._emscripten_resize_heap(size)) return false;
  c.HEAPU8.set(statics);
  c.HEAPU8.set(heap, stack);
  c.stackRestore(stack);
  c.wasmTable.grow(functions - linked);
  for (const [handle, path] of libraries) {
    c.newDSO(path, handle, c.preloadedWasm[path]).global = false;
  }
  c.runtimeKeepalivePush(); // As Python's `main` does.
  return true;
}
