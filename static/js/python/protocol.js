// The shapes of what the build, the page and the worker tell each other.

/**
 * @typedef {{name: string, size: number}} RuntimeFile  Its name is relative to `runtime/`.
 * @typedef {RuntimeFile & {filename: string, imports: string[]}} Wheel
 *
 * @typedef {object} SciPySource  fiches.runtime.scipy describes the fields.
 * @property {string} url
 * @property {string} filename
 * @property {string} sha256
 * @property {string[]} imports
 * @property {number | null} size
 * @property {RuntimeFile[]} packs  What it imports of the runtime, beyond micropip's needs.
 *
 * @typedef {object} Runtime
 * @property {Record<string, RuntimeFile>} files
 * @property {RuntimeFile[]} installer
 * @property {SciPySource} scipy
 * @property {object} info
 *
 * @typedef {object} Program  A file of Python, with all that it needs.
 * @property {string} filename
 * @property {string} source
 * @property {Record<string, string>} modules  The sources of the course's modules, by path.
 * @property {Wheel[]} wheels
 * @property {boolean} scipy  Whether it has an import of SciPy, reached yet or not.
 * @property {boolean} [edited]  Whether it is a reader's code.
 * @property {Stage[]} [stages]  Of a workshop: those that it may import, in order.
 *
 * @typedef {{id: string, module: string, source: string | null}} Stage  `source` is the reader's.
 * @typedef {[name: string, kind: string, value: string]} Clue  A name on a line that failed.
 *
 * @typedef {object} Manifest
 * @property {Runtime} runtime
 * @property {Record<string, Pick<Program, "filename" | "source" | "wheels"> & {modules: string[]}>}
 *   figures  And exercises, by the id of their element.
 * @property {Record<string, string>} modules  The sources of the course's modules, by path.
 *
 * @typedef {{item: number, to: number[]} | {add: number[]} | {remove: number[]}} Move  Of a handle.
 * @typedef {string | boolean | null | Move | Record<string, string>} Sent
 * @typedef {{wait: number, ended: boolean}} Pace  Of « Lecture »: seconds until its next step.
 * @typedef {Record<string, string | boolean | null | Pace | {stop: string, text: string}>} Values
 * @typedef {[drawing: string, readouts: string, seconds: number]} Still  A stage of a press.
 *   Its drawing is empty if Python has yet to draw it.
 * @typedef {{drawing: string, readouts: string, alt: string, values: Values, settings: string,
 *   link: Record<string, string>, beats?: Still[]}} Frame
 *
 * @typedef {Omit<Program, "source" | "modules"> & Partial<Program> & Order} Request
 * @typedef {object} Order
 * @property {"open" | "press" | "beat" | "practise" | "print"} do  A method of labo's `Host`.
 * @property {string} [figure]
 * @property {Uint8Array | Blob} [payload]  The snapshot to open from, or the chosen files.
 * @property {boolean} [quiet]  What it prints has been shown before.
 * @property {boolean} [unasked]  The figure is merely near the screen.
 * @property {string} [exercise]  The source of the file that judges `source`, or draws a statement.
 * @property {string[]} [blocks]  To run in turn. Only the last one's prints are told.
 * @property {boolean} [unjudged]  `source` is only run.
 * @property {string | null} [seed]
 * @property {string} [control]
 * @property {boolean} [hurried]  The result may come before all its beats are drawn.
 * @property {number} [beat]  The one to draw, of the last press.
 * @property {Sent} [value]
 * @property {{name: string, size: number}[]} [files]
 *
 * @typedef {{runtime: Runtime, base: string, afresh: boolean}} Setup
 * @typedef {Request | (Setup & {do: "start", lock: string}) | {do: "cancel"}} ToWorker
 *
 * @typedef {Frame & {kind: "result", controls?: string, snapshot?: Uint8Array<ArrayBuffer>}} Result
 * @typedef {{values?: Values} & (
 *   {kind: "refusal", message: string}
 *   | {kind: "exception", message: string, file: string, line: number | null,
 *       type?: string, ownLine?: number | null, inModule?: boolean, call?: string, block?: number,
 *       scene?: Clue[]}
 *   | {kind: "no-scipy", reason: "unreachable" | "damaged"}
 *   | {kind: "cancelled" | "postponed" | "unreadable" | "unreachable" | "unsupported" | "dead"}
 *   | {kind: "closed"}
 * )} Failure  `closed`: this worker does not hold the figure, which must be opened first.
 * @typedef {Result | Failure} Reply
 * @typedef {{kind: "beat", picture: [drawing: string, readouts: string]}} Drawn
 * @typedef {{kind: "running"}
 *   | {kind: "progress", done: number}
 *   | {kind: "download", done: number}
 *   | {kind: "scipy", received: number, size: number | null}
 *   | {kind: "installing"}
 *   | {kind: "case", text: string}
 *   | {kind: "print", text: string | null}} Step  A null text takes back what was printed.
 * @typedef {Exclude<Step, {kind: "case"}>
 *   | {kind: "starting", done?: number}
 *   | {kind: "long", call?: string}} Progress  `long`: it may never end, on this case of a judge.
 * @typedef {Reply | Step
 *   | {kind: "alive", locked: boolean}
 *   | {kind: "ready"}} FromWorker
 */

export {};
