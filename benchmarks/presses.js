// What presses.py runs in the page.

/** @param {string} name */
function figureNamed(name) {
  return /** @type {HTMLElement} */ (document.querySelector(`[data-figure="${name}"]`));
}

/** @param {string} name */
function pressable(name) {
  const found = figureNamed(name).querySelectorAll(
    "button[data-control]:not([data-play]), [type=range], [type=checkbox], select[data-control], " +
      ".choice label:first-child [type=radio]",
  );
  return /** @type {HTMLInputElement[]} */ ([...found]);
}

/**
 * Presses a button, takes the next option, or sends a slider to its end and then to and fro by a
 * step. Waits for the result or an alert.
 * @param {HTMLInputElement} control
 * @param {number} turn
 */
function press(control, turn) {
  const figure = /** @type {HTMLElement} */ (control.closest("figure"));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(figure, { attributeFilter: ["data-revision", "data-state"] });
    if (control.type === "radio") {
      const group = [...figure.querySelectorAll(`[name="${control.name}"]`)];
      const at = group.findIndex((each) => each.matches(":checked"));
      return /** @type {HTMLElement} */ (group[(at + 1) % group.length]).click();
    }
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = (control.selectedIndex + 1) % control.length;
    } else if (control.type !== "range") return control.click();
    else if (!turn && control.value !== control.max) control.value = control.max;
    else control.stepUp(control.value === control.max ? -1 : 1);
    for (const type of ["input", "change"]) {
      control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
}

/** Resolves once the next frame's style, layout and paint are over. */
function painted() {
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  return new Promise((resolve) => port1.onmessage = resolve);
}

/** @type {PointerEvent | undefined} */
let held;
addEventListener("pointerdown", (event) => held = event);

/**
 * Moves the pointer that holds a handle, once a frame as a hand does. The driver is too slow for it.
 * @param {HTMLElement} figure
 * @param {number} frame
 */
function circle(figure, frame) {
  const { pointerId, clientX = 0, clientY = 0 } = held ?? {};
  const [x, y] = [Math.cos(frame / 8), Math.sin(frame / 8)];
  const place = { pointerId, clientX: clientX + 40 * x, clientY: clientY + 40 * y };
  figure.querySelector(".drawing")?.dispatchEvent(new PointerEvent("pointermove", place));
}

/** @type {number[]} How long each request to Python has taken, there and back. */
const answers = [];
const { postMessage: post } = Worker.prototype;
Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
  const start = performance.now(), answered = new AbortController();
  this.addEventListener("message", ({ data }) => {
    if (data.kind !== "result") return;
    answers.push(performance.now() - start);
    answered.abort();
  }, { signal: answered.signal });
  post.call(this, message);
};

const bench = {
  answers,
  shift: 0,

  watchShifts() {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) bench.shift += entry.toJSON().value;
    }).observe({ type: "layout-shift" });
  },

  figures: () =>
    [...document.querySelectorAll("[data-figure]:has([data-control], [data-handle])")]
      .map((figure) => figure.getAttribute("data-figure")),

  /** @param {string} name */
  controls: (name) =>
    pressable(name).map((each, at) => {
      const title = each.closest("fieldset.choice") ?? each.labels?.[0];
      return [at, (title?.firstChild ?? each).textContent];
    }),

  /** @param {[string, number, number]} what  A figure, one of its controls, how many times. */
  async time([name, at, times]) {
    const results = [];
    for (let turn = 0; turn < times; turn++) {
      // Like a reader's, a press falls anywhere between two frames.
      await new Promise((resolve) => setTimeout(resolve, 30 + Math.random() * 17));
      const start = performance.now();
      await press(pressable(name)[at], turn);
      const changed = performance.now() - start;
      await painted();
      results.push([changed, performance.now() - start]);
    }
    return results;
  },

  /**
   * Frames, and those that bring a new picture. A play that ends is counted up to its end.
   * @param {[string, number, "idle" | "play" | "drag"]} what  A figure, milliseconds, a use.
   */
  count([name, duration, use]) {
    const figure = figureNamed(name);
    const start = performance.now();
    let frames = 0, drawn = 0, seen = figure.dataset.revision;
    return new Promise((resolve) => {
      requestAnimationFrame(function tick() {
        frames++;
        drawn += Number(figure.dataset.revision !== seen);
        seen = figure.dataset.revision;
        if (use === "drag") circle(figure, frames);
        const elapsed = performance.now() - start;
        const ended = use === "play" && !figure.querySelector('[data-play="playing"]');
        if (elapsed < duration && !ended) requestAnimationFrame(tick);
        else resolve({ frames, drawn, elapsed });
      });
    });
  },

  /** @param {[string[], number]} what  Figures, and how many presses their controls share. */
  async hammer([names, times]) {
    // A button that empties a figure would hide a state that grows.
    const controls = names.flatMap(pressable).filter((each) => each.textContent !== "Effacer");
    for (let turn = 0; turn < times; turn++) {
      await press(controls[turn % controls.length], Math.floor(turn / controls.length));
    }
  },
};

Object.assign(globalThis, { bench });
