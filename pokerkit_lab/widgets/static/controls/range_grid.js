// The 13x13 grid to paint on, and beneath it the suits of one hand.

import { button, div, make } from "../dom.js";
import { arrowTarget, isChord } from "../keys.js";
import { cardFace, HANDS } from "./deck.js";

export const GRID_HELP =
  "Click or drag to paint; start on a painted hand to erase. Right-click a hand for its suits. " +
  "Keys: arrows move, Shift+arrows and Space paint, Delete erases, 1 to 9 and 0 set the brush, " +
  "Ctrl+Z undoes.";
const POINTS_OF_A_MOVE = 64; // so that a quick drag skips no hand

export class RangeGrid {
  cursor = 0; // the hand whose suits are shown, unless another is under the pointer
  hovered = null;
  stroke = null; // while the pointer is down: its weight, and its last event

  /** `brush` is a slider, in per cent. */
  constructor(range, brush) {
    this.range = range;
    this.brush = brush;
    this.cells = HANDS.map(({ name }) => make("div", { "data-hand": name }, name, make("small")));
    const attributes = {
      class: "lab-grid",
      tabindex: 0,
      role: "application",
      "aria-label": GRID_HELP,
    };
    this.grid = make("div", attributes, ...this.cells);
    this.suits = div("lab-suits");
    this.#listen();
    range.follow(() => this.#draw());
  }

  get weight() {
    return this.brush.value / 100;
  }

  /** What a click paints: the brush's weight, or 0 if the combos have that already. */
  #inkFor(combos) {
    const isPainted = combos.every(({ number }) => this.range.weights[number] === this.weight);
    return isPainted ? 0 : this.weight;
  }

  #paint(combos, weight = this.#inkFor(combos)) {
    this.range.paint(combos, weight);
  }

  #listen() {
    const on = (name, handler) => this.grid.addEventListener(name, handler);
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    on("lostpointercapture", () => {
      this.stroke = null;
    });
    on("pointerleave", () => this.#hover(null));
    on("keydown", (event) => this.#key(event));
    on("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }

  #handAt(x, y) {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const column = Math.floor((13 * (x - left)) / width);
    const row = Math.floor((13 * (y - top)) / height);
    return Math.min(row, column) >= 0 && Math.max(row, column) < 13 ? 13 * row + column : null;
  }

  #press(event) {
    this.cursor = this.#handAt(event.clientX, event.clientY) ?? this.cursor;
    if (event.button === 0) {
      const { combos } = HANDS[this.cursor];
      this.stroke = { weight: this.#inkFor(combos), last: event };
      this.grid.setPointerCapture(event.pointerId);
      this.#paint(combos);
    } else {
      this.#draw();
    }
  }

  #move(event) {
    if (this.stroke) {
      const crossed = this.#handsBetween(this.stroke.last, event).filter(
        (hand) => hand !== this.cursor,
      );
      this.stroke.last = event;
      if (crossed.length) {
        this.cursor = crossed.at(-1);
        this.range.paint(
          crossed.flatMap((hand) => HANDS[hand].combos),
          this.stroke.weight,
          true,
        );
      }
    }
    this.#hover(this.#handAt(event.clientX, event.clientY));
  }

  #handsBetween(start, end) {
    const hands = new Set();
    for (let point = 1; point <= POINTS_OF_A_MOVE; point++) {
      const along = (axis) => start[axis] + ((end[axis] - start[axis]) * point) / POINTS_OF_A_MOVE;
      hands.add(this.#handAt(along("clientX"), along("clientY")));
    }
    hands.delete(null);
    return [...hands];
  }

  #hover(hand) {
    if (hand === this.hovered) return;
    this.hovered = hand;
    this.#drawSuits();
  }

  #key(event) {
    if (isChord(event)) return;
    const { combos } = HANDS[this.cursor];
    const next = arrowTarget(event.key, this.cursor, 13, 13);
    if (next !== null) {
      this.cursor = next;
      if (event.shiftKey) this.#paint([...combos, ...HANDS[next].combos], this.weight);
    } else if (event.key === " " || (event.key === "Enter" && !event.shiftKey)) {
      this.#paint(combos);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.#paint(combos, 0);
    } else if (/^\d$/.test(event.key)) {
      this.brush.value = 10 * event.key || 100;
      this.brush.dispatchEvent(new Event("input"));
    } else {
      return;
    }
    event.preventDefault();
    this.hovered = null;
    this.#draw();
  }

  #draw() {
    for (const [hand, cell] of this.cells.entries()) {
      const live = HANDS[hand].combos.filter((combo) => this.range.isLive(combo));
      const held = live.reduce((sum, { number }) => sum + this.range.weights[number], 0);
      const note = this.range.overlay?.hands[hand] ?? "";
      cell.style.setProperty("--share", `${(100 * held) / (live.length || 1)}%`);
      cell.classList.toggle("lab-whole", held === live.length);
      cell.classList.toggle("lab-outside", !held);
      cell.classList.toggle("lab-blocked", !live.length);
      cell.classList.toggle("lab-cursor", hand === this.cursor);
      if (cell.lastChild.textContent !== note) cell.lastChild.textContent = note;
    }
    this.#drawSuits();
  }

  /** The buttons are kept while the hand stays, so that an answer cannot swallow a click. */
  #drawSuits() {
    const { name, combos } = HANDS[this.hovered ?? this.cursor];
    if (this.suits.dataset.of !== name) {
      this.suits.dataset.of = name;
      this.suits.replaceChildren(...combos.map((combo) => this.#suitButton(combo)));
    }
    for (const [place, combo] of combos.entries()) {
      const toggle = this.suits.children[place];
      const percent = 100 * this.range.weights[combo.number];
      const isLive = this.range.isLive(combo);
      toggle.style.setProperty("--share", `${isLive ? percent : 0}%`);
      toggle.classList.toggle("lab-blocked", !isLive);
      toggle.title = `Weight ${Number(percent.toFixed(2))}%`;
      toggle.lastChild.textContent = this.range.overlay?.combos[combo.number] ?? "";
    }
  }

  #suitButton(combo) {
    const toggle = button("", () => this.#paint([combo]), { "aria-label": combo.cards.join("") });
    toggle.append(...combo.cards.map(cardFace), make("small"));
    return toggle;
  }
}
