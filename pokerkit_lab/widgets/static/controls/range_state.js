// A range as the page knows it: the kernel's weights, with any newer strokes on top.

import { watch } from "../dom.js";
import { cardsIn } from "./deck.js";
import { pendingEdits } from "./edits.js";

export class RangeState extends EventTarget {
  isDrawDue = false;

  constructor(model, box) {
    super();
    this.model = model;
    this.box = box;
    watch(model, ["_weights", "_edits", "_applied"], () => this.#readWeights());
    watch(model, ["taken", "_overlay"], () => {
      this.taken = cardsIn(model.get("taken"));
      this.overlay = JSON.parse(model.get("_overlay"));
    });
    const drawn = ["_weights", "_edits", "error", "taken", "_overlay", "expanded"];
    watch(model, drawn, () => this.#drawSoon());
  }

  #readWeights() {
    const bytes = this.model.get("_weights");
    this.weights = Array.from({ length: 1326 }, (_, combo) => bytes.getFloat64(8 * combo, true));
    for (const edit of pendingEdits(this.model)) {
      for (const combo of edit.combos ?? []) this.weights[combo] = edit.weight;
    }
  }

  /** One reply changes several traits, and a folded grid need not be drawn at all. */
  #drawSoon() {
    if (this.isDrawDue || !this.model.get("expanded")) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      this.dispatchEvent(new Event("draw"));
    });
  }

  /** Draw in the next frame after each change. */
  follow(draw) {
    this.addEventListener("draw", draw);
  }

  isLive({ cards }) {
    return !cards.some((card) => this.taken.includes(card));
  }

  /** One undo takes back a whole stroke, which `continues` after its first hand. */
  paint(combos, weight, continues = false) {
    this.box.edit({ combos: combos.map(({ number }) => number), weight }, continues);
  }
}
