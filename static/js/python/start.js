// Starts Python: from what the last start kept, or else from the runtime's files as they arrive.

import { boot, evaluatePyodide, furnish, streamingCompiler } from "./boot.js";
import { unbundled } from "./bundle.js";
import { capture, restore } from "./image.js";
import { Interpreter } from "./interpreter.js";
import { joined } from "./zstd.js";

/** @import { Emscripten } from "./boot.js" */
/** @import { Bytes, Downloads } from "./downloads.js" */
/** @import { Image } from "./image.js" */
/** @import { Parts } from "./kept.js" */
/** @import { Runtime } from "./protocol.js" */
/**
 * @typedef {object} Supply
 * @property {Promise<WebAssembly.Module>} wasm
 * @property {Record<string, Promise<Bytes[]>>} contents  Of each file, in pieces.
 */

const UNCOMPRESSED = ["loader", "emscripten", "boot"];
/** In the order of their use, as they take the link in turn. */
const PACKS = ["extensions", "labo", "start", "common"];

/**
 * @param {Runtime} runtime
 * @param {Downloads} downloads
 * @param {Parts | null} kept
 * @returns {Promise<{python: Interpreter, toKeep: (() => Promise<Parts>) | null}>} `toKeep` is left
 *   for an idle moment. It is null if Python resumed from what was kept.
 */
export async function start({ files, installer, info }, downloads, kept = null) {
  const { wasm, contents } = kept ? fromStore(files, kept) : fromNetwork(files, downloads);
  const content = async (/** @type {string} */ stem) => joined(await contents[stem]);
  const extensions = content("extensions").then(compileEach);
  // A failure shows where each is awaited.
  for (const each of [extensions, ...Object.values(contents)]) each.catch(() => {});
  const [interpreter, scripts, zip] = await Promise.all([
    wasm,
    Promise.all([content("loader"), content("emscripten")]).then(evaluatePyodide),
    content("boot"),
  ]);
  performance.mark("interpreter compiled");

  const python = new Interpreter(downloads, installer);
  let linked = 0, resumed = false;
  const beforeMain = extensions.then((modules) => (/** @type {Emscripten} */ c) => {
    furnish(c, zip, modules);
    python.link(c);
    performance.mark("linked");
    linked = c.wasmTable.length;
    return resumed = kept !== null && restore(c, /** @type {Image} */ (kept));
  });
  beforeMain.catch(() => {});
  python.bridge = await boot({ ...scripts, interpreter, info }, beforeMain);
  performance.mark("python started");

  // A view of what was kept would hold all of it in memory.
  const add = async (/** @type {string} */ stem) =>
    python.addPack(files[stem], kept?.[stem].slice() ?? await content(stem));
  await add("labo");
  await add("start");
  if (!resumed) python.importKit();
  performance.mark("numpy and labo imported");
  await add("common");
  if (!resumed) python.importUsual();
  const image = resumed ? null : capture(python.c, linked);
  python.serve();
  performance.mark("ready");

  const whole = async (/** @type {string} */ stem) => [stem, await content(stem)];
  const toKeep = image && (async () => ({
    ...Object.fromEntries(await Promise.all(Object.keys(files).map(whole))),
    ...image,
  }));
  return { python, toKeep };
}

/**
 * @param {Runtime["files"]} files
 * @param {Parts} kept
 * @returns {Supply}
 */
function fromStore(files, kept) {
  const contents = Object.keys(files).map((stem) => [stem, Promise.resolve([kept[stem]])]);
  return { wasm: WebAssembly.compile(kept.pyodide), contents: Object.fromEntries(contents) };
}

/**
 * @param {Runtime["files"]} files
 * @param {Downloads} downloads
 * @returns {Supply}
 */
function fromNetwork(files, downloads) {
  downloads.expect(Object.values(files));
  const compiler = streamingCompiler();
  /** @type {Supply["contents"]} */
  const contents = { pyodide: downloads.decoded(files.pyodide, compiler.write) };
  for (const stem of PACKS) contents[stem] = downloads.decoded(files[stem]);
  const small = downloads.all(UNCOMPRESSED.map((stem) => files[stem]));
  for (const [at, stem] of UNCOMPRESSED.entries()) {
    contents[stem] = small.then((each) => downloads.verify().then(() => [each[at]]));
  }
  return { wasm: contents.pyodide.then(compiler.finish), contents };
}

/** @param {Bytes} bundle  Of extension modules, by path. */
function compileEach(bundle) {
  return Promise.all(
    Object.entries(unbundled(bundle))
      .map(async ([path, code]) => ({ path, module: await WebAssembly.compile(code) })),
  );
}
