// A guess: on the bet's own ruler, and on the axis of its figure.

import { find, make } from "../page/dom.js";

/** @import { Axis } from "../page/tips.js" */

/** @param {number} value */
const french = (value) => value.toLocaleString("fr", { maximumSignificantDigits: 6 });

export class Ruler {
  /** @type {number | null} */
  value = null;
  /** Places a guess that was made on the figure. The keyboard has the bet's own button. */
  confirm = make("button", { type: "button", className: "primary", tabIndex: -1 });
  #label = make("span", {});
  #mark = make("div", { className: "guess-mark", ariaHidden: "true" }, this.#label, this.confirm);

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} figure
   * @param {AbortSignal} signal
   */
  constructor(element, figure, signal) {
    this.element = element;
    this.figure = figure;
    this.slider = find(element, "input", HTMLInputElement);
    this.stops = (element.dataset.stops ?? "").split(" ").map(Number);
    this.across = element.dataset.direction === "x";
    this.#mark.classList.add(this.across ? "across" : "up");
    // A tap on the thumb where it rests is a guess too, and fires no `input`.
    this.slider.oninput = this.slider.onclick = () => {
      this.set(this.stops[this.slider.valueAsNumber]);
    };
    const place = () => this.#placeMark();
    const resizes = new ResizeObserver(place), redraws = new MutationObserver(place);
    resizes.observe(figure);
    redraws.observe(figure, { attributeFilter: ["data-revision", "data-axes"], subtree: true });
    signal.addEventListener("abort", () => [resizes, redraws].forEach((each) => each.disconnect()));
  }

  get words() {
    const { unit } = this.element.dataset;
    return french(this.value ?? 0).replace("-", "−") + (unit ? `\u00a0${unit}` : "");
  }

  /** @param {number} wanted  The nearest stop is taken. */
  set(wanted) {
    const gaps = this.stops.map((stop) => Math.abs(stop - wanted));
    const index = gaps.indexOf(Math.min(...gaps));
    this.value = this.stops[index];
    this.slider.valueAsNumber = index;
    this.slider.ariaValueText = this.words;
    const flag = find(this.element, ".guess", HTMLElement);
    flag.style.setProperty("--at", String(100 * index / (this.stops.length - 1)));
    flag.textContent = this.#label.textContent = `ton pari\u00a0: ${this.words}`;
    this.confirm.textContent = `Parier ${this.words}`;
    this.#placeMark();
  }

  /**
   * Takes the guess from a point of the figure, if that is in the plot.
   * @param {MouseEvent} event
   */
  point({ clientX, clientY }) {
    const plot = this.#plot();
    if (!plot) return;
    const { box, start, end, log } = plot;
    const [x, y] = [(clientX - box.left) / box.width, (box.bottom - clientY) / box.height];
    if (Math.min(x, y) < 0 || Math.max(x, y) > 1) return;
    const share = this.across ? x : y;
    this.set(log ? start * (end / start) ** share : start + share * (end - start));
  }

  #placeMark() {
    const plot = this.value === null ? null : this.#plot();
    if (!plot || this.value === null) return this.#mark.remove();
    const { box, start, end, log } = plot, frame = this.figure.getBoundingClientRect();
    const share = log
      ? Math.log(this.value / start) / Math.log(end / start)
      : (this.value - start) / (end - start);
    if (!(share >= 0 && share <= 1)) return this.#mark.remove();
    this.#mark.style.cssText = `--at:${100 * share};left:${box.left - frame.left}px;` +
      `top:${box.top - frame.top - this.figure.clientTop}px;` +
      `width:${box.width}px;height:${box.height}px`;
    if (!this.#mark.isConnected) this.figure.prepend(this.#mark);
  }

  /** The plot that now has the bet's axis, in the unit of its ticks. */
  #plot() {
    for (const chart of this.figure.querySelectorAll("svg[data-axes]")) {
      /** @type {Axis} */
      const axis = JSON.parse(chart.getAttribute("data-axes") ?? "")[this.across ? 0 : 1];
      if (axis.label !== this.element.dataset.axis) continue;
      const { x, y } = chart.getBoundingClientRect(), style = getComputedStyle(chart);
      const [left, top, width, height] = [
        style.paddingLeft,
        style.paddingTop,
        style.width,
        style.height,
      ].map(parseFloat);
      const [start, end] = axis.ends.map((value) => value * (axis.factor ?? 1));
      return { box: new DOMRect(x + left, y + top, width, height), start, end, log: axis.log };
    }
  }
}
