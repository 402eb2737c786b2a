// The worker: it starts Python, then answers the pages' requests one at a time.

import { Downloads, Unreachable } from "./python/downloads.js";
import { Kept } from "./python/kept.js";
import { NoSciPy, SciPy } from "./python/scipy.js";
import { start as startPython } from "./python/start.js";

/** @import { Interpreter } from "./python/interpreter.js" */
/** @import { Parts } from "./python/kept.js" */
/** @import { FromWorker, Reply, Request, Setup, ToWorker } from "./python/protocol.js" */

/** A pause in the requests this long is the time to store what was downloaded. */
const IDLE_MS = 100;

/** @type {Downloads} */
let downloads;
/** @type {Interpreter} */
let python;
/** @type {SciPy} */
let scipy;
/** @type {Kept} */
let store;
/** @type {(() => Promise<Parts>) | null} */
let toKeep = null;
let cancelled = false;
let idleTimer = 0;
/** A page that starts this worker ahead of its scripts gives it its setup as a name. */
const starting = self.name ? prepare(JSON.parse(self.name)) : null;
starting?.catch(() => {});

/** @param {FromWorker} message */
function tell(message) {
  const transfer = "snapshot" in message && message.snapshot ? [message.snapshot.buffer] : [];
  self.postMessage({ ...message, heap: python?.c.HEAPU8.length ?? 0 }, { transfer });
}

/**
 * Its outcome waits for “start”. For a reader who comes back, Python starts before any figure needs
 * it, but only `ifKept`.
 * @param {Setup & {ifKept: boolean}} message
 */
async function prepare(message) {
  const kept = await readKept(message);
  return message.ifKept && !kept ? null : begin(message, kept);
}

/** @param {Setup} message */
function readKept({ base, runtime }) {
  store = new Kept(base, runtime.files);
  return store.read();
}

/**
 * @param {Setup} message
 * @param {Parts | null} kept
 */
async function begin({ runtime, base, afresh }, kept) {
  downloads = new Downloads(base, afresh, (done) => tell({ kind: "download", done }));
  scipy = new SciPy(runtime.scipy, base, tell);
  // A damaged file explains any failure, and spoils any success.
  const started = await startPython(runtime, downloads, kept).finally(() => downloads.verify());
  toKeep = started.toKeep;
  return started.python;
}

async function keep() {
  const parts = toKeep;
  toKeep = null;
  await downloads.keep();
  if (parts) await store.write(await parts());
}

/** @param {Extract<ToWorker, {do: "start"}>} message */
async function start(message) {
  // The page waits for this lock, and so learns of this worker's end, however it comes.
  const hold = () => new Promise(() => tell({ kind: "alive", locked: true }));
  tell({ kind: "alive", locked: false });
  navigator.locks?.request(message.lock, hold).catch(() => {});
  python = await starting ?? await begin(message, await readKept(message));
  python.onText = tell;
  Object.assign(self, { python }); // For the console, and for the benchmark of the heap.
  tell({ kind: "ready" });
}

/** Lets a message that is waiting come in. Timers are slowed in a hidden tab; channels are not. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function answer(request) {
  const { payload, wheels, ...fields } = request;
  const missing = wheels.filter((wheel) => !python.installed.has(wheel.filename));
  const declared = missing.flatMap((wheel) => wheel.imports);
  const message = {
    ...fields,
    uninstalled: [...declared, ...scipy.missing],
    expected: [...declared, ...request.scipy ? scipy.missing : []],
  };
  const bytes = payload instanceof Blob ? await contentOf(payload) : payload;
  if (bytes === null) return { kind: "unreadable" };
  let reply = python.call(message, bytes);
  while (reply.kind === "progress") {
    tell(reply);
    await breathe();
    reply = python.call({ ...message, do: cancelled ? "cancel" : "resume" });
  }
  if (reply.kind !== "packages") return reply;
  const forSciPy = !declared.includes(reply.name);
  // SciPy outweighs all the rest of the runtime: scrolling past a figure must not fetch it.
  if (forSciPy && request.unasked && !request.edited) return { kind: "postponed" };
  try {
    await (forSciPy ? installSciPy() : python.install(missing));
  } catch (error) {
    if (error instanceof NoSciPy) return { kind: "no-scipy", reason: error.reason };
    if (error instanceof Unreachable) {
      return forSciPy ? { kind: "no-scipy", reason: "unreachable" } : { kind: "unreachable" };
    }
    console.warn(error);
    const message = String(error).trim().split("\n").at(-1) ?? "";
    return { kind: "exception", message, file: "micropip", line: null };
  }
  if (cancelled) return { kind: "cancelled" };
  tell({ kind: "print", text: null }); // The replay will print it again.
  tell({ kind: "running" });
  return answer(request);
}

async function installSciPy() {
  const content = await scipy.download((bytes) => python.sha256(bytes));
  await python.fetchInstaller([], scipy.source.packs);
  tell({ kind: "installing" });
  await python.unpack([{ filename: scipy.source.filename, content }]);
  scipy.installed = true;
}

/** @param {Blob} file */
function contentOf(file) {
  return file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => null);
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  cancelled = data.do === "cancel";
  clearTimeout(idleTimer);
  try {
    if (data.do === "start") await start(data);
    else if (data.do !== "cancel") tell(await answer(data));
    idleTimer = setTimeout(keep, IDLE_MS);
  } catch (error) {
    console.warn(error);
    // The page is about to end this worker. The next must not meet the same fate from the image.
    await Promise.all([downloads?.keep(), store?.copy.forget()]);
    const unsupported = error instanceof WebAssembly.CompileError;
    tell({
      kind: error instanceof Unreachable ? "unreachable" : unsupported ? "unsupported" : "dead",
    });
  }
};
