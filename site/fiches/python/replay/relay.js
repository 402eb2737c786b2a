// Starts the runtime that readers get, with the page's own code, and hands it the build's jobs.
// Each line of standard input gets one of output: first a Setup, then each Request.

/// <reference lib="deno.ns" />

/**
 * @typedef {object} Setup
 * @property {string} scripts  The address of `static/js/python/`.
 * @property {string} base  The address of the runtime's folder.
 * @property {object} runtime  As in a page's manifest.
 * @property {Record<string, string>} modules  The build's own, by their path in Python.
 * @typedef {{job: string, wheels: string[]}} Request  A pickle in base 64, and files to install.
 */

const FOLDER = "/build";

/** @type {any} */
const scope = self;

if (scope.name === "python") scope.onmessage = (/** @type {any} */ { data }) => servePython(data);
else await relay();

/** Python has a thread of its own, so that this one sees the build end, even in an endless loop. */
async function relay() {
  const worker = new Worker(import.meta.url, { type: "module", name: "python" });
  worker.onmessage = ({ data }) => console.log(data);
  let line = "";
  for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    line += text;
    if (!text.endsWith("\n")) continue;
    worker.postMessage(JSON.parse(line));
    line = "";
  }
  Deno.exit();
}

/** @param {Setup} setup */
async function servePython({ scripts, base, runtime, modules }) {
  const { readFileSync } = Deno;
  // Pyodide must take this for a browser. What authors print, the build has already shown.
  for (const name of ["Deno", "process", "caches"]) Reflect.deleteProperty(globalThis, name);
  console.log = () => {};
  const { Downloads } = await import(`${scripts}downloads.js`);
  const { start } = await import(`${scripts}start.js`);
  const downloads = new Downloads(base, false, () => {});
  // Deno has no blocking request.
  downloads.now = (/** @type {{name: string}} */ file) => readFileSync(new URL(file.name, base));
  const { python } = await start(runtime, downloads);
  const { c } = python;
  for (const [name, file] of Object.entries(modules)) {
    c.FS.mkdirTree(`${FOLDER}/${name}`.replace(/[^/]*$/, ""));
    c.FS.writeFile(`${FOLDER}/${name}`, readFileSync(file));
  }
  const run = (/** @type {string} */ code) => {
    if (c._PyRun_SimpleString(c.stringToNewUTF8(code))) throw new Error(`${code} failed.`);
  };
  run(`import sys; sys.path.append("${FOLDER}"); from fiches.python.replay.guest import answer`);

  scope.onmessage = async (/** @type {MessageEvent<Request>} */ { data: { job, wheels } }) => {
    if (wheels.length) {
      await python.fetchInstaller([]);
      await python.unpack(wheels.map((file) => ({
        filename: file.replace(/.*[/\\]/, ""),
        content: readFileSync(file),
      })));
    }
    c.FS.writeFile(`${FOLDER}/message`, job);
    run(`answer("${FOLDER}/message")`);
    scope.postMessage(c.FS.readFile(`${FOLDER}/message`, { encoding: "utf8" }));
  };
  scope.postMessage("ready");
}
