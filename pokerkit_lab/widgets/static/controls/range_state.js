// A range as the page knows it: the kernel's weights, with any newer edits on top; and its undo.

import { cardsIn } from "./deck.js";
import { pendingEdits, sendEdit } from "./edits.js";

const MOST_UNDOS = 200;

export class RangeState extends EventTarget {
  past = [];
  future = [];

  constructor(model) {
    super();
    this.model = model;
    for (const name of ["_weights", "_edits", "_applied", "taken", "_overlay"]) {
      model.on(`change:${name}`, () => this.#update());
    }
    this.#update();
  }

  #update() {
    const bytes = this.model.get("_weights");
    this.weights = Array.from({ length: 1326 }, (_, combo) => bytes.getFloat64(8 * combo, true));
    for (const edit of pendingEdits(this.model)) {
      if (edit.weights) this.weights = [...edit.weights];
      for (const combo of edit.combos ?? []) this.weights[combo] = edit.weight;
    }
    this.taken = cardsIn(this.model.get("taken"));
    this.overlay = JSON.parse(this.model.get("_overlay"));
    this.dispatchEvent(new Event("change"));
  }

  /** Draw now, and again at each change. */
  follow(draw) {
    this.addEventListener("change", draw);
    draw();
  }

  isLive({ cards }) {
    return !cards.some((card) => this.taken.includes(card));
  }

  /** Begin a step that one undo takes back: a stroke, a drag of the slider, a burst of typing. */
  begin() {
    this.dispatchEvent(new Event("begin"));
    this.past = [...this.past.slice(1 - MOST_UNDOS), this.weights];
    this.future = [];
  }

  edit(edit) {
    return sendEdit(this.model, edit);
  }

  paint(combos, weight) {
    this.edit({ combos: combos.map(({ number }) => number), weight });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  #travel(from, to) {
    if (!from.length) return;
    this.dispatchEvent(new Event("begin"));
    to.push(this.weights);
    this.edit({ weights: from.pop() });
  }
}
