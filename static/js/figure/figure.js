// One figure on the page: takes the reader's gestures to Python in order, and shows each answer.

import { find } from "../page/dom.js";
import { programOf } from "../run/programs.js";
import { describe, explain } from "../run/wording.js";
import { newSandbox, sharedPython } from "../run/workers.js";
import { renew } from "../visit/edition.js";
import { Controls } from "./controls.js";
import { Handles } from "./handles.js";
import { Link } from "./links.js";
import { Player } from "./player.js";
import { State } from "./state.js";
import { announce, Status } from "./status.js";
import { View } from "./view.js";

/** @import { Drawn, Failure, Frame, Pace, Program, Progress, Reply, Request, Result } from "../python/protocol.js" */
/** @import { Gesture } from "./controls.js" */
/** @typedef {ReturnType<LiveFigure["left"]>} Left */

/** After these, the figure is as sound as before. */
const BENIGN = ["cancelled", "postponed", "refusal", "unreadable"];

export class LiveFigure {
  /** @type {{progress: (step: Progress) => void, reply: (reply: Reply) => void} | undefined} */
  editor;

  /**
   * @param {HTMLElement} element
   * @param {{seed: string | null, signal: AbortSignal}} page
   */
  constructor(element, page) {
    const { signal } = page;
    this.element = element;
    this.id = element.id;
    this.page = page;
    this.shared = sharedPython(signal);
    this.sandbox = newSandbox(signal);
    const send = (/** @type {Gesture} */ gesture) => this.send(gesture);
    this.controls = new Controls(element, send, signal);
    this.handles = new Handles(element, { send, awaits: (control) => this.state.awaits(control) });
    this.view = new View(this.controls);
    this.link = new Link(element);
    this.player = new Player(this.controls, signal, {
      ask: (gesture) => this.#queue(gesture),
      show: (result, gesture) => this.#show(result, gesture),
      paused: () => this.view.announce(),
    });
    this.status = new Status(find(element, ".figure-status", HTMLElement), this.controls, {
      retry: () => this.wake(),
      cancel: () => this.#cancel(),
    }, signal);
    this.state = new State({
      program: programOf(this.id),
      frame: this.view.poster(this.link.first),
      controls: this.controls.form.innerHTML,
    });
    signal.addEventListener("abort", () => this.state.asked?.stop.abort());
  }

  get code() {
    return this.state.shown.program;
  }

  get edited() {
    return this.state.edit !== null;
  }

  get python() {
    return this.edited ? this.sandbox : this.shared;
  }

  /** The author's settings as the reader sees them, whether or not Python has answered. */
  get settings() {
    const { author, edit, unanswered } = this.state;
    return this.link.after(author.frame.link, edit ? [] : unanswered);
  }

  /** Has Python open the figure, or take up again what it could not do. */
  wake() {
    if (this.state.phase === "stalled") this.#enter("live");
    this.status.dismiss();
    this.#next(true);
  }

  /** @param {Gesture} gesture */
  send(gesture) {
    if (this.state.phase === "suspended") return;
    this.status.begin(gesture.control);
    if (gesture.plays) return this.player.toggle(gesture.control);
    if (gesture.control === this.player.control) this.player.pause();
    this.#queue(gesture);
  }

  /**
   * @param {Program} program
   * @returns {Request}
   */
  opening(program) {
    return { ...program, do: "open", figure: this.id, seed: this.page.seed };
  }

  /** Drops all that is under way. No gesture is taken until `resume`, `adopt` or `restore`. */
  suspend() {
    this.#cancel();
    Object.assign(this.state, { asked: null, open: false });
    this.resume("suspended");
  }

  /** @param {import("./state.js").Phase} phase */
  resume(phase) {
    for (const [control] of this.status.refusals) this.status.mend(control);
    this.status.control = undefined;
    this.#put();
    this.status.succeeded();
    this.#enter(phase);
  }

  /**
   * Becomes the figure that an edit has just opened in the sandbox.
   * @param {Program} program
   * @param {Result} result
   */
  adopt(program, result) {
    const { controls = "", snapshot } = result;
    Object.assign(this.state, { edit: { program, frame: result, controls, snapshot }, open: true });
    this.controls.form.innerHTML = controls;
    this.#show(result);
  }

  /** Becomes the author's figure again, as the reader left it. That takes no Python. */
  restore() {
    const { state } = this;
    if (state.edit) {
      this.suspend();
      state.edit = null;
      this.controls.form.innerHTML = state.author.controls;
      this.#show({ ...state.author.frame, beats: [] });
    } else if (state.phase === "suspended" || state.phase === "error") this.resume("live");
  }

  /** What Back needs to show the figure again. */
  left() {
    const { author, edit, revision } = this.state;
    return { author, edit, revision, typed: this.controls.typed(), refusals: this.status.refusals };
  }

  /** @param {Left} left  Python will resume from its snapshot, once it is near or pressed. */
  recall({ typed, refusals, ...versions }) {
    const { edit, revision, shown } = Object.assign(this.state, versions);
    if (edit) this.controls.form.innerHTML = edit.controls;
    if (revision) this.#draw({ ...shown.frame, beats: [] });
    this.#put();
    this.controls.retype(typed);
    for (const [control, message] of refusals) this.status.refuse(control, message);
    this.#enter("poster");
  }

  /** @param {Gesture} gesture */
  #queue(gesture) {
    const { state } = this;
    // A gesture that lacked a package gives way to this one, which may need none.
    if (state.phase === "stalled" && state.open) state.waiting = [];
    state.add(gesture);
    if (state.asked) state.asked.request.unasked = false; // Its opening may be waiting its turn.
    this.#enter(state.phase === "stalled" ? "live" : state.phase);
    this.#next();
  }

  #cancel() {
    this.player.reset();
    this.state.waiting = [];
    this.state.asked?.stop.abort();
  }

  /**
   * Asks Python for the next thing, if it is not at work for this figure already.
   * @param {boolean} wanted  Whether to open the figure even with no gesture waiting.
   * @param {boolean} replay  Whether a worker has already died of this.
   */
  async #next(wanted = false, replay = false) {
    const { state, page: { signal } } = this;
    if (state.asked || signal.aborted || ["stalled", "suspended"].includes(state.phase)) return;
    if (!state.waiting.length && (state.open || !wanted)) return;
    const gesture = state.open ? state.waiting.shift() : undefined;
    const request = gesture ? this.#pressing(gesture) : this.#reopening();
    const asked = state.asked = { gesture, request, stop: new AbortController() };
    const onProgress = (/** @type {Progress} */ step) => {
      if (state.asked === asked) this.#progress(step, gesture);
    };
    if (!gesture) onProgress({ kind: "starting" });
    const reply = await this.python.run(request, { signal: asked.stop.signal, onProgress });
    if (reply.kind === "unreachable" && !signal.aborted) await renew(this.#errand());
    if (state.asked !== asked || signal.aborted) return;
    state.asked = null;
    state.open = reply.kind === "result" ||
      (state.open && reply.kind !== "closed" && this.python.ready);

    // Perhaps the worker was already gone. A gesture that ends a second one is to blame.
    const lost = reply.kind === "dead" && !replay && !this.edited;
    if (lost || reply.kind === "closed") {
      if (gesture && !asked.stop.signal.aborted) state.waiting.unshift(gesture);
      return void this.#next(true, replay || lost);
    }
    if (reply.kind !== "result") this.#fail(reply, gesture);
    else if (!gesture) this.#opened(reply);
    else {
      state.shown.snapshot = reply.snapshot;
      this.status.succeeded(gesture.control);
      this.player.receive(reply, gesture);
    }
    this.#next(false, replay && !gesture);
    if (this.edited) this.editor?.reply(reply);
  }

  /** @returns {Request} */
  #reopening() {
    const { shown: { snapshot }, waiting } = this.state;
    return { ...this.opening(this.code), payload: snapshot, quiet: true, unasked: !waiting.length };
  }

  /**
   * @param {Gesture} gesture
   * @returns {Request}
   */
  #pressing({ control, value, files, plays, limit = Infinity }) {
    // Play runs ahead of what is shown, and a reader must hear of an error in any beat of an edit.
    const hurried = !plays && !this.edited;
    /** @type {Request} */
    const request = { ...this.#named(), do: "press", control, hurried };
    if (!files) return { ...request, value };
    const content = new Blob(files);
    const payload = content.size <= limit ? content : undefined;
    return { ...request, files: files.map(({ name, size }) => ({ name, size })), payload };
  }

  /** All that a request says of a figure that is open. */
  #named() {
    const { source: _source, modules: _modules, ...program } = this.code;
    return { ...program, figure: this.id };
  }

  /**
   * Has Python draw the beats that it left out, one at a time so that a press never waits long.
   * @param {Frame} frame
   * @param {Promise<void>} shown  Resolves when they are no longer needed.
   */
  async #drawBeats({ beats = [] }, shown) {
    let over = false;
    shown.then(() => over = true);
    for (const [beat, [drawing, , seconds]] of beats.entries()) {
      if (drawing) continue;
      if (this.state.unanswered.length) return;
      /** @type {Request} */
      const request = { ...this.#named(), do: "beat", beat };
      const reply = /** @type {Reply | Drawn} */ (await this.python.run(request, this.page));
      if (over || reply.kind !== "beat") return;
      beats[beat] = [...reply.picture, seconds];
    }
  }

  /** What a new edition is to play, should the missing file be one that a deploy has replaced. */
  #errand() {
    const gestures = this.state.unanswered.filter(({ files }) => !files);
    return { [`figure ${this.id}`]: { source: this.code.source, gestures } };
  }

  /**
   * @param {Progress} step
   * @param {Gesture} [gesture]
   */
  #progress(step, gesture) {
    if (this.edited) this.editor?.progress(step);
    if (step.kind === "running" && gesture) this.status.soonBusy();
    else if (step.kind === "starting" || step.kind === "running") {
      this.#enter("loading");
      this.status.loading(describe(step.kind === "running" ? { kind: "starting", done: 1 } : step));
    } else if (step.kind !== "print") this.status.busy(describe(step, this.code.source, "Annuler"));
  }

  /** @param {Result} result  Python now holds the figure, in the state that the page shows. */
  #opened(result) {
    const { shown, revision } = this.state;
    // A state that cannot be pickled starts over in a new worker: show that it has.
    const over = !shown.snapshot && revision > 0;
    shown.snapshot = result.snapshot;
    shown.frame = over ? result : { ...shown.frame, values: result.values };
    if (over) this.#draw(result), this.#put();
    this.#enter("live");
    this.status.succeeded();
  }

  /**
   * @param {Failure} failure
   * @param {Gesture} [gesture]
   */
  #fail(failure, gesture) {
    const { state, status, python } = this, { kind } = failure;
    const missing = kind === "unreachable" || kind === "no-scipy";
    // A missing package holds up only the gesture that needs it.
    const stalls = gesture
      ? missing && !(state.open && state.waiting.length)
      : !["cancelled", "postponed"].includes(kind);
    if (stalls && gesture) state.waiting.unshift(gesture);
    if (stalls || gesture?.plays) this.player.reset();
    this.#enter(stalls ? "stalled" : BENIGN.includes(kind) ? "live" : "error");
    if (stalls && !python.ready && kind !== "unsupported") {
      // Whoever starts Python again does so for all.
      const retry = () => state.phase === "stalled" && this.wake();
      python.addEventListener("start", retry, { once: true, signal: this.page.signal });
    }

    // Typed text stays, for the reader to mend. Other controls go back to what is shown.
    const typed = gesture && this.controls.isTyped(gesture.control) ? gesture.control : undefined;
    const words = this.controls.find(typed)?.matches("[data-live]");
    const kept = typed && (words ? "le texte précédent" : state.shown.frame.values[typed]);
    if (typed && kept && !stalls) {
      status.refuse(typed, `${explain(failure)} Le résultat affiché vaut encore pour ${kept}.`);
    } else if (kind === "cancelled" || kind === "postponed") {
      status.rest(explain(failure));
      if (kind === "cancelled") announce(() => explain(failure));
    } else {
      status.fail(failure, stalls && kind !== "unsupported", gesture?.control ?? status.control);
    }
    this.#put(typed);
  }

  /**
   * Resolves once the frame is on show.
   * @param {Frame} frame
   * @param {Gesture} [gesture]
   */
  #show(frame, gesture) {
    const { state } = this;
    for (const [control] of this.status.refusals) {
      // An action or a link has given the field a number of its own.
      if (frame.values[control] !== state.shown.frame.values[control]) this.status.mend(control);
    }
    state.shown.frame = frame;
    const pace = /** @type {Pace | undefined} */ (gesture?.plays && frame.values[gesture.control]);
    let shown = Promise.resolve();
    if (pace || this.handles.dragging) shown = this.#draw(frame, pace?.wait ?? 0);
    else this.view.aroundReader(gesture?.control, () => shown = this.#draw(frame));
    this.#drawBeats(frame, shown);
    this.#put();
    state.revision++;
    this.#enter("live");
    if (!this.player.playing) this.view.announce();
    return shown;
  }

  /** @type {View["draw"]} */
  #draw(frame, gap) {
    const shown = this.view.draw(frame, gap);
    this.status.redrawn();
    return shown;
  }

  /** @param {string} [spared]  A control to leave alone. */
  #put(spared) {
    this.handles.settle();
    this.controls.put(
      this.state.shown.frame.values,
      (control) =>
        control === spared || this.status.refuses(control) ||
        (this.state.awaits(control) && !this.handles.dragging),
    );
  }

  /** @param {import("./state.js").Phase} phase */
  #enter(phase) {
    this.state.phase = phase;
    this.view.mark(this.state);
    this.link.show(this.settings);
  }
}
