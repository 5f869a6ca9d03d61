// The numbers under the pointer.

import { make } from "../dom.js";

const GAP_PIXELS = 14;

export class Tooltip {
  /** It stays within `area`, which must be positioned. */
  constructor(area) {
    this.area = area;
    this.element = make("div", { class: "lab-tooltip", role: "tooltip", hidden: "" });
  }

  /** `describe` gives a title and rows of [name, number] for a pointer's event, or null. */
  attach(element, describe) {
    element.addEventListener("pointermove", (event) => this.#show(describe(event), event));
    element.addEventListener("pointerleave", () => this.hide());
  }

  hide() {
    this.element.hidden = true;
  }

  #show(description, { clientX, clientY }) {
    this.element.hidden = description === null;
    if (description === null) return;
    const cells = description.rows.flatMap(([name, number]) => [
      make("span", {}, name),
      make("data", {}, number),
    ]);
    this.element.replaceChildren(make("b", {}, description.title), ...cells);

    const area = this.area.getBoundingClientRect();
    const { width, height } = this.element.getBoundingClientRect();
    const right = clientX - area.left + GAP_PIXELS;
    const left = right + width < area.width ? right : right - width - 2 * GAP_PIXELS;
    const top = Math.min(clientY - area.top + GAP_PIXELS, area.height - height);
    this.element.style.translate = `${Math.max(left, 0)}px ${Math.max(top, 0)}px`;
  }
}
