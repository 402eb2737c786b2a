// How a typed number compares with the answer, and with the mistakes that the author foresaw.

import { typed } from "./numbers.js";
import { factors } from "./units.js";

/**
 * @typedef {object} Key
 * @property {number} value
 * @property {number} within
 * @property {string} unit
 * @property {string} question
 * @property {number[]} mistakes
 * @typedef {{right?: boolean, advice?: string, mistakes?: number[]}} Mark
 *   Without `right`, the reader is asked again. `mistakes` are places in the key's.
 */

/** @param {number} value */
const french = (value) => value.toLocaleString("fr", { maximumSignificantDigits: 15 });

/**
 * @param {string} text
 * @param {Key} key
 * @returns {Mark}
 */
export function mark(text, key) {
  if (!text.trim()) return { advice: "Écris d’abord ta réponse." };
  const read = typed(text);
  if (!read) {
    return {
      advice: "Écris un seul nombre, par exemple 0,77 ou 77\u202f% ou 161/36, sans calcul autour.",
    };
  }
  const scales = factors(read.unit, key.unit, key.question);
  if (!scales.length) {
    const wanted = key.unit
      ? `Donne ta réponse en ${key.unit}`
      : "Écris le nombre seul, dans l’unité de la question";
    return { advice: `Je ne sais pas convertir «\u00a0${read.unit}\u00a0». ${wanted}.` };
  }
  const [plainest] = read.values;
  // Among percentages, 0,77 may stand for 77.
  const isShare = key.unit === "%" && !read.unit && Math.abs(plainest) <= 1;
  const meanings = (/** @type {number} */ value) =>
    (isShare ? [1, 100] : scales).map((scale) => value * scale);
  const values = read.values.flatMap(meanings);
  const isRight = (/** @type {number} */ value) => isNear(value, key.value, key.within);

  if (values.some(isRight)) {
    const isFoil = (/** @type {number} */ value) => !isRight(value) && blamed(value, key).length;
    // Where the plainest reading is right, no other is looked for.
    if (isRight(values[0]) || !values.some(isFoil)) return { right: true };
    return { advice: which(values, isShare ? "\u202f%" : "") };
  }
  // Written on the answer's scale, « 4,651 » is no doubt a decimal. « 1.700 » for 1 600 is not.
  const gap = (/** @type {number} */ value) => Math.abs(Math.log(Math.abs(value / key.value)));
  const [nearest] = read.values.toSorted((a, b) => gap(a * scales[0]) - gap(b * scales[0]));
  if (nearest !== plainest) return { advice: which(read.values, "") };
  const meant = meanings(plainest);
  const mistakes = meant.map((value) => blamed(value, key)).find((found) => found.length);
  return mistakes ? { right: false, mistakes } : { right: false, advice: advice(meant, key) };
}

/**
 * labo/practice/statement.py has the same rule, to refuse a mistake that would pass.
 * @param {number} value
 * @param {number} target
 * @param {number} within
 */
export function isNear(value, target, within) {
  return Math.abs(value - target) <= within + 1e-9 * Math.abs(target);
}

/**
 * The mistakes that round to `value`, or else the nearest of those that are close to it.
 * @param {number} value
 * @param {Key} key
 */
function blamed(value, { mistakes, within }) {
  const gap = (/** @type {number} */ at) => Math.abs(mistakes[at] - value);
  const close = [...mistakes.keys()].filter((at) => {
    // A mistake may be far larger or smaller than the answer, and is rounded to its own size.
    const size = Math.abs(mistakes[at]);
    return isNear(value, mistakes[at], Math.max(size / 50, Math.min(within, size / 10)));
  }).sort((a, b) => gap(a) - gap(b));
  const decimals = french(Number(value.toPrecision(12))).split(",")[1]?.length ?? 0;
  return close.filter((at, rank) => !rank || isNear(value, mistakes[at], 10 ** -decimals / 2));
}

/**
 * @param {number[]} values
 * @param {string} unit
 */
function which(values, unit) {
  // A fourth decimal tells « 1,2340 » from 1 234.
  const [one, other] = values.map((value) =>
    french(value).replace("-", "−").replace(/(?<=[1-9]\d*),\d{3}$/, "$&0") + unit
  );
  return `Veux-tu dire ${one} ou ${other}\u202f? Écris-le de l’une de ces deux façons.`;
}

/**
 * @param {number[]} values
 * @param {Key} key
 */
function advice(values, key) {
  const near = (factor = 1, room = key.within) =>
    values.some((value) => isNear(value * factor, key.value, room));
  if (near(-1)) return "Regarde le signe.";
  if (near(100) || near(0.01)) {
    return "Il y a un facteur 100\u00a0: proportion, ou pourcentage\u202f?";
  }
  if (near(1, 3 * key.within)) {
    return "Tu n’es pas loin. Si tu as arrondi en route, garde plus de chiffres.";
  }
  return "Reprends ton calcul, ou aide-toi de ce qui suit.";
}
