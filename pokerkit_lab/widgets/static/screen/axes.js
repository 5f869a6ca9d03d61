// The scales and rulings of a chart of curves.

import { makeSvg } from "../dom.js";
import { spelled } from "./parts.js";

const MARGIN = 0.05; // of the data's span, where an axis has no limits
export const PIXELS_A_LETTER = 7;
const PIXELS_A_TICK = 55;
const SLANT_DEGREES = 30;

/** Round numbers between two limits: about so many. */
function roundTicks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 2.5, 5, 10].find((multiple) => multiple * power >= 0.999 * rough);
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, place) => (first + place) * step,
  );
}

function limitsOf(numbers) {
  const low = numbers.reduce((least, number) => Math.min(least, number));
  const high = numbers.reduce((most, number) => Math.max(most, number));
  const margin = MARGIN * (high - low) || 1;
  return [low === 0 ? 0 : low - margin, high + margin];
}

/** An `Axis` of the view, which must hold these numbers, laid between two pixels. */
export class Scale {
  constructor(axis, numbers, start, end) {
    [this.low, this.high] = axis.limits ?? limitsOf(numbers);
    this.start = start;
    this.end = end;
    this.label = axis.label;
    const count = Math.max(Math.abs(end - start) / PIXELS_A_TICK, 2);
    this.ticks = axis.ticks.length ? axis.ticks : roundTicks(this.low, this.high, count);
    this.names = axis.names;
  }

  pixel(number) {
    return this.start + ((this.end - this.start) * (number - this.low)) / (this.high - this.low);
  }

  number(pixel) {
    return this.low + ((this.high - this.low) * (pixel - this.start)) / (this.end - this.start);
  }

  name(number) {
    return this.names[this.ticks.indexOf(number)]?.replace("\n", " ") ?? spelled(number);
  }
}

export function svgText(words, x, y, attributes = {}) {
  return makeSvg("text", { x, y, "text-anchor": "middle", ...attributes }, words);
}

/** Names that would run into each other are set at a slant: the pixels that they then hang down. */
export function overhangOf(x) {
  const longest = PIXELS_A_LETTER * Math.max(0, ...x.names.map((name) => name.length));
  const room = (x.end - x.start) / x.ticks.length;
  return longest < room ? 0 : longest * Math.sin((SLANT_DEGREES * Math.PI) / 180);
}

function slantOf(x, tick, level) {
  if (!overhangOf(x)) return {};
  return { "text-anchor": "end", transform: `rotate(${-SLANT_DEGREES} ${x.pixel(tick)} ${level})` };
}

/** The rulings, their numbers, and the names of both axes. */
export function drawAxes(x, y) {
  const rule = (x1, y1, x2, y2) => makeSvg("line", { class: "lab-rule", x1, y1, x2, y2 });
  const upright = x.ticks.flatMap((tick) => [
    rule(x.pixel(tick), y.start, x.pixel(tick), y.end),
    svgText(x.name(tick), x.pixel(tick), y.start + 10, slantOf(x, tick, y.start + 10)),
  ]);
  const level = y.ticks.flatMap((tick) => [
    rule(x.start, y.pixel(tick), x.end, y.pixel(tick)),
    svgText(y.name(tick), x.start - 4, y.pixel(tick), { "text-anchor": "end" }),
  ]);
  const xLabel = svgText(x.label, (x.start + x.end) / 2, y.start + 24 + overhangOf(x));
  const yLabel = svgText(y.label, -(y.start + y.end) / 2, 6, { transform: "rotate(-90)" });
  return [...upright, ...level, xLabel, yLabel];
}
