// A box of weights, over bars that can be drawn. A stroke writes the box's text.

import { div, make, makeSvg, watch } from "../dom.js";
import { Box } from "./box.js";
import { pendingEdits } from "./edits.js";
import { controlFrame, controlLabel } from "./frame.js";

const LEVELS = 10; // that a bar can be drawn to, above zero

class Sketch {
  heights = [];
  top = 1; // the weight of a full bar
  last = null; // during a stroke, the rank and the level that the pointer was last at

  /** `onStroke` hears the new text, and whether it goes on with the same stroke. */
  constructor(onStroke) {
    this.onStroke = onStroke;
    this.element = makeSvg("svg", { class: "lab-sketch", preserveAspectRatio: "none" });
    this.element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.element.setPointerCapture(event.pointerId);
      this.#drawTo(event);
    });
    this.element.addEventListener("pointermove", (event) => this.last && this.#drawTo(event));
    this.element.addEventListener("lostpointercapture", () => {
      this.last = null;
    });
  }

  /** Bars that were drawn here keep their scale, so that none jumps when the tallest is cut. */
  show(heights) {
    if (this.last || `${heights}` === `${this.heights}`) return;
    this.heights = [...heights];
    this.top = 10 ** Math.ceil(Math.log10(Math.max(...heights) || LEVELS));
    this.#paint();
  }

  #paint() {
    this.element.setAttribute("viewBox", `0 0 ${this.heights.length} 1`);
    const bars = this.heights.map((weight, x) => {
      const height = weight / this.top;
      return makeSvg("rect", { x: x + 0.04, y: 1 - height, width: 0.92, height });
    });
    this.element.replaceChildren(...bars);
  }

  /** A quick pointer skips ranks, so we draw a straight line from where it last was. */
  #drawTo({ clientX, clientY }) {
    const { left, bottom, width, height } = this.element.getBoundingClientRect();
    const within = (number, most) => Math.min(Math.max(number, 0), most);
    const ranks = this.heights.length;
    const rank = within(Math.floor((ranks * (clientX - left)) / width), ranks - 1);
    const level = within((LEVELS * (bottom - clientY)) / height, LEVELS);
    const from = this.last ?? { rank, level };
    const steps = Math.abs(rank - from.rank);
    for (let step = Math.min(steps, 1); step <= steps; step++) {
      const part = steps ? step / steps : 1;
      const reached = Math.round(from.level + part * (level - from.level));
      const weight = Number(((reached * this.top) / LEVELS).toPrecision(2));
      this.heights[Math.round(from.rank + part * (rank - from.rank))] = weight;
    }
    this.#paint();
    this.onStroke(this.heights.join(" "), Boolean(this.last));
    this.last = { rank, level };
  }
}

function render({ model, el }) {
  const box = new Box(model, { lines: 1 });
  let sent = null;
  const sketch = new Sketch((text, continues) => {
    if (continues && text === sent) return;
    sent = text;
    box.edit({ text, stage: "enter" }, continues);
  });
  watch(model, ["value", "_applied"], () => {
    if (!pendingEdits(model).length) sketch.show(model.get("value"));
  });

  const hints = ["lowest", "drag to draw", "highest"].map((words) => make("span", {}, words));
  const root = controlFrame(model, box, { row: [controlLabel(model), box.element] });
  root.append(sketch.element, div("lab-note lab-sketch-ends", ...hints));
  el.classList.add("lab-wide");
  el.append(root);
}

export default { render };
