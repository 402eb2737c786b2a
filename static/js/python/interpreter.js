// Python, called through its C API with bytes in and bytes out: there is no proxy to leak.

import { Unreachable } from "./downloads.js";

/** @import { Bridge, Emscripten } from "./boot.js" */
/** @import { Downloads } from "./downloads.js" */
/** @import { Reply, RuntimeFile, Wheel } from "./protocol.js" */

const METH_O = 8;
const NEWLINE = 10;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {RuntimeFile} pack */
const packPath = (pack) => `/runtime/${pack.name}`;

export class Interpreter {
  /** @type {Set<string>} The file names of the wheels that micropip has installed. */
  installed = new Set();
  /** @type {((step: {kind: "print" | "case", text: string}) => void) | undefined} */
  onText;
  /** @type {Emscripten} */
  c;
  /** @type {Bridge | undefined} */
  bridge;
  #callback = 0;
  #receive = 0;
  #unreachable = false;

  /**
   * start.js takes it from here to `serve`.
   * @param {Downloads} downloads
   * @param {RuntimeFile[]} installer  The packs that micropip needs.
   */
  constructor(downloads, installer) {
    this.downloads = downloads;
    this.installer = installer;
  }

  /**
   * Gives an address to the function with which Python calls back.
   * @param {Emscripten} c
   */
  link(c) {
    this.c = c;
    /** @type {(self: number, question: number) => number} */
    const ask = (_, question) =>
      c._PyBool_FromLong(+this.#ask(decoder.decode(this.#read(question))));
    this.#callback = c.addFunction(ask, "iii");
    c.FS.mkdirTree("/runtime/on-demand");
  }

  /**
   * @param {RuntimeFile} pack
   * @param {Uint8Array} content
   */
  addPack(pack, content) {
    this.#store(packPath(pack), content);
  }

  importKit() {
    const { c } = this;
    const definition = c._malloc(16);
    c.HEAPU32.set([c.stringToNewUTF8("ask"), this.#callback, METH_O, 0], definition / 4);
    const ask = c._PyCFunction_NewEx(definition, 0, 0);
    this.#checked(c._PyObject_CallOneArg(this.#function("import_kit"), ask));
  }

  importUsual() {
    this.#checked(this.c._PyObject_CallNoArgs(this.#function("import_usual")));
  }

  serve() {
    this.#receive = this.#checked(this.c._PyObject_CallNoArgs(this.#function("serve")));
  }

  /**
   * One request to labo's host.
   * @param {object} message
   * @param {Uint8Array} [payload]
   * @returns {Reply | {kind: "progress", done: number} | {kind: "packages", name: string}}
   */
  call(message, payload = new Uint8Array()) {
    const bytes = this.#apply(
      this.#receive,
      encoder.encode(`${JSON.stringify(message)}\n`),
      payload,
    );
    const end = bytes.indexOf(NEWLINE);
    const reply = JSON.parse(decoder.decode(bytes.subarray(0, end)));
    return end + 1 < bytes.length ? { ...reply, snapshot: bytes.subarray(end + 1) } : reply;
  }

  /** @param {Wheel[]} wheels */
  async install(wheels) {
    const contents = await this.fetchInstaller(wheels);
    await this.unpack(wheels.map(({ filename }, at) => ({ filename, content: contents[at] })));
    for (const wheel of wheels) this.installed.add(wheel.filename);
  }

  /**
   * Downloads what micropip needs and, under the same progress, these files, which it returns.
   * @param {RuntimeFile[]} files
   * @param {RuntimeFile[]} imported  The packs that the wheels will import.
   */
  async fetchInstaller(files, imported = []) {
    const packs = [...this.installer, ...imported]
      .filter((pack) => !this.c.FS.analyzePath(packPath(pack)).exists);
    this.downloads.expect([...packs, ...files]);
    const contents = await this.downloads.all([...packs, ...files]);
    await this.downloads.verify();
    for (const [at, pack] of packs.entries()) this.addPack(pack, contents[at]);
    return contents.slice(packs.length);
  }

  /** @param {{filename: string, content: Uint8Array}[]} wheels */
  async unpack(wheels) {
    const paths = wheels.map(({ filename, content }) => {
      this.#store(`/tmp/${filename}`, content);
      return `/tmp/${filename}`;
    });
    this.#unreachable = false;
    try {
      this.#apply(this.#function("open_bridge"));
      const worker = (await this.bridge?.pyodide).pyimport("_worker");
      await worker.install(...paths).finally(() => worker.destroy());
    } catch (cause) {
      throw this.#unreachable ? new Unreachable("micropip is out of reach.", { cause }) : cause;
    }
  }

  /**
   * By Python, as a page on plain HTTP has no `crypto.subtle`.
   * @param {Uint8Array} content
   */
  sha256(content) {
    return decoder.decode(this.#apply(this.#function("sha256"), content));
  }

  /** @param {string} question */
  #ask(question) {
    const [what, name, size] = question.split(" ", 3);
    if (what === "print" || what === "case") {
      this.onText?.({ kind: what, text: question.slice(what.length + 1) });
      return true;
    }
    if (what === "bridge") {
      this.bridge?.open();
      return true;
    }
    const file = { name, size: Number(size) };
    const content = this.downloads.now(file);
    if (content) this.addPack(file, content);
    else this.#unreachable = true;
    return content !== null;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} content
   */
  #store(path, content) {
    this.c.FS.writeFile(path, content, { canOwn: true });
  }

  /** @param {string} name  A function of _worker.py. */
  #function(name) {
    const { c } = this;
    const [module, attribute] = ["_worker", name].map((text) => c.stringToNewUTF8(text));
    const found = c._PyObject_GetAttrString(
      this.#checked(c._PyImport_ImportModule(module)),
      attribute,
    );
    [module, attribute].forEach((text) => c._free(text));
    return this.#checked(found);
  }

  /**
   * Calls a Python function from bytes to bytes, on these parts end to end.
   * @param {number} callable
   * @param {Uint8Array[]} parts
   */
  #apply(callable, ...parts) {
    const { c } = this;
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    const argument = this.#checked(c._PyBytes_FromStringAndSize(0, size));
    let at = c._PyBytes_AsString(argument) >>> 0;
    for (const part of parts) {
      c.HEAPU8.set(part, at);
      at += part.length;
    }
    const result = c._PyObject_CallOneArg(callable, argument);
    c._Py_DecRef(argument);
    const bytes = this.#read(this.#checked(result));
    c._Py_DecRef(result);
    return bytes;
  }

  /**
   * @param {number} bytes
   * @returns {Uint8Array<ArrayBuffer>}
   */
  #read(bytes) {
    const start = this.c._PyBytes_AsString(bytes) >>> 0;
    return this.c.HEAPU8.slice(start, start + this.c._PyBytes_Size(bytes));
  }

  /** @param {number} object  What the C API returned: null if Python raised. */
  #checked(object) {
    if (object) return object;
    this.c._PyErr_Print();
    throw new Error("Python raised the exception above.");
  }
}
