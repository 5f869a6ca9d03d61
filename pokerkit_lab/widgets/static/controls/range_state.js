// A range as the page knows it: the kernel's weights, with any newer edits on top; and its undo.

import { watch } from "../dom.js";
import { cardsIn } from "./deck.js";
import { pendingEdits, sendEdit } from "./edits.js";

const MOST_UNDOS = 200;

export class RangeState extends EventTarget {
  histories = new Map(); // by what the editor is showing, where it takes turns
  isDrawDue = false;

  constructor(model) {
    super();
    this.model = model;
    watch(model, ["_weights", "_edits", "_applied"], () => this.#readWeights());
    watch(model, ["taken", "_overlay"], () => {
      this.taken = cardsIn(model.get("taken"));
      this.overlay = JSON.parse(model.get("_overlay"));
    });
    const drawn = ["_weights", "_edits", "taken", "_overlay", "expanded", "_subject"];
    watch(model, drawn, () => this.#drawSoon());
  }

  get #history() {
    const subject = this.model.get("_subject");
    if (!this.histories.has(subject)) this.histories.set(subject, { past: [], future: [] });
    return this.histories.get(subject);
  }

  get past() {
    return this.#history.past;
  }

  get future() {
    return this.#history.future;
  }

  #readWeights() {
    const bytes = this.model.get("_weights");
    this.weights = Array.from({ length: 1326 }, (_, combo) => bytes.getFloat64(8 * combo, true));
    for (const edit of pendingEdits(this.model)) {
      if (edit.weights) this.weights = [...edit.weights];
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

  /** Begin a step that one undo takes back: a stroke, a drag of the slider, a burst of typing. */
  begin() {
    this.dispatchEvent(new Event("begin"));
    this.#history.past = [...this.past.slice(1 - MOST_UNDOS), this.weights];
    this.#history.future = [];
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
