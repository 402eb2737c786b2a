// Which Pythons there are. One runs the author's code for the whole visit. A reader's code gets
// one of its own, which can be ended with no loss to any other figure.

import { root, savingData } from "../page/dom.js";
import { addressOf, manifest } from "./programs.js";
import { Python } from "./python.js";

/** A heap never shrinks: one that a page has grown past this is not carried to the next. */
const MOST_HEAP = 100e6;
/** Each worker holds its own NumPy. One that is ended comes back at its next request. */
const MOST_SANDBOXES = 3;

/** @type {Python | undefined} */
let shared;
/** @type {WeakSet<AbortSignal>} Those of the pages that it has served. Each holds its whole page. */
const served = new WeakSet();
/** @type {Map<string, string>} The wheel that it may hold, by distribution. */
const wheels = new Map();
/** @type {Set<Python>} Those with a worker, the oldest first. */
const sandboxes = new Set();

function newPython() {
  const { runtime } = manifest();
  return new Python({ script: addressOf("worker"), base: new URL("runtime/", root), runtime });
}

/** @param {AbortSignal} signal  The page's. */
export function sharedPython(signal) {
  const python = shared ??= newPython();
  if (served.has(signal)) return python;
  served.add(signal);
  python.page++;
  for (const { filename } of Object.values(manifest().figures).flatMap((each) => each.wheels)) {
    const [distribution] = filename.split("-");
    // Two fiches may pin two versions of a package, and Python cannot unload one.
    if ((wheels.get(distribution) ?? filename) !== filename) python.end();
    wheels.set(distribution, filename);
  }
  signal.addEventListener("abort", () => python.heap > MOST_HEAP && python.end());
  return python;
}

/**
 * A Python for a reader's code. It costs nothing until it is used, and ends with the page.
 * @param {AbortSignal} signal  The page's.
 */
export function newSandbox(signal) {
  const python = newPython();
  python.addEventListener("start", () => {
    sandboxes.delete(python);
    for (const other of sandboxes) {
      if (other.started && (other.busy || sandboxes.size < MOST_SANDBOXES)) continue;
      sandboxes.delete(other);
      other.end();
    }
    sandboxes.add(python);
  });
  signal.addEventListener("abort", () => (sandboxes.delete(python), python.end()));
  return python;
}

/**
 * Starts a sandbox while the reader types, once the runtime is no longer being downloaded.
 * @param {Python} sandbox
 * @param {import("../python/protocol.js").Request} rehearsal  Of the author's code, so that the
 *   reader's first run finds its modules imported.
 * @param {AbortSignal} signal  The page's.
 */
export function warm(sandbox, rehearsal, signal) {
  if (signal.aborted) return;
  const python = sharedPython(signal);
  const start = () => {
    if (sandbox.started) return;
    sandbox.start();
    // Only as its very first request, and under no figure's name: it must replace nothing.
    sandbox.addEventListener("ready", () => {
      if (sandbox.busy || rehearsal.wheels.length) return;
      sandbox.run({ ...rehearsal, figure: "", unasked: true }, { signal });
    }, { once: true, signal });
  };
  if (python.ready || (!python.started && !savingData())) start();
  else python.addEventListener("ready", start, { once: true, signal });
}
