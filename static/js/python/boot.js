// Starts Pyodide from files that are already downloaded, and stops short of its bridge.
// This leans on the insides of the pinned version: see docs/maintainer/runtime.md before changing it.

/**
 * @typedef {any} Emscripten  Pyodide's Emscripten module, with Python's C API on it.
 * @typedef {object} Parts
 * @property {(options: object) => Promise<any>} loadPyodide
 * @property {(settings: object) => Promise<Emscripten>} createModule
 * @property {WebAssembly.Module} interpreter
 * @property {object} info
 * @typedef {(c: Emscripten) => boolean} BeforeMain  Python then starts, unless it returns true.
 * @typedef {{open: () => void, pyodide: Promise<any>}} Bridge
 */

/** @param {Uint8Array[]} scripts  Pyodide's loader and Emscripten's: see fiches.runtime.glue. */
export function evaluatePyodide(scripts) {
  const [loadPyodide, createModule] = scripts
    .map((script) => new Function(new TextDecoder().decode(script))());
  return { loadPyodide, createModule };
}

/**
 * @param {Parts} parts
 * @param {Promise<BeforeMain> | null} pending  The interpreter is linked meanwhile.
 * @returns {Promise<Bridge>}
 */
export function boot({ loadPyodide, createModule, interpreter, info }, pending) {
  return new Promise((resolve, reject) => {
    // The loader insists on fetching the wasm itself, and never settles if that fails.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = WebAssembly.instantiate(interpreter, imports);
      instance.catch(reject);
      return { module: interpreter, instance: await instance };
    };
    /** @type {BeforeMain | null | undefined} */
    let beforeMain;
    /** @param {Emscripten} settings  It becomes the module. */
    const createPyodideModule = async (settings) => {
      settings.onRuntimeInitialized = () => {
        try {
          settings.noInitialRun = beforeMain?.(settings);
        } catch (error) {
          reject(error);
        }
        // Pyodide holds on to this scope, and these hold every file.
        beforeMain = pending = null;
      };
      const module = await createModule(settings);
      // The loader goes on from here only once the bridge is open.
      return new Promise((goOn) => {
        const open = () => {
          const api = module.API.finalizeBootstrap();
          module.API.finalizeBootstrap = () => api;
          goOn(module);
        };
        resolve({ open, pyodide });
      });
    };
    const pyodide = loadPyodide({
      indexURL: "data:,",
      stdLibURL: "data:,",
      lockFileContents: { info, packages: {} },
      createPyodideModule,
      fsInit: () => new Promise((goOn) => pending?.then((step) => goOn(beforeMain = step), reject)),
    });
    pyodide.catch(reject);
  });
}

/**
 * What Python's `main` needs, and NumPy's extension modules. Linked before anything else has run,
 * those are at the same addresses at each start.
 * @param {Emscripten} c
 * @param {Uint8Array} zip  The few modules that Python needs before it can read a pack.
 * @param {{path: string, module: WebAssembly.Module}[]} extensions
 */
export function furnish(c, zip, extensions) {
  c.FS.writeFile("/lib/python314.zip", zip);
  for (const { path, module } of extensions) {
    c.preloadedWasm[path] = c.loadWebAssemblyModule(module, {}, path, {});
  }
}

/** Compiles WebAssembly as it arrives. */
export function streamingCompiler() {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const headers = { "Content-Type": "application/wasm" };
  const compiled = WebAssembly.compileStreaming(new Response(readable, { headers }));
  // A failure shows once, to whoever awaits `finish`.
  const ignore = () => {};
  compiled.catch(ignore);
  return {
    write: (/** @type {Uint8Array} */ chunk) => writer.write(chunk).catch(ignore),
    finish: () => {
      writer.close().catch(ignore);
      return compiled;
    },
  };
}
