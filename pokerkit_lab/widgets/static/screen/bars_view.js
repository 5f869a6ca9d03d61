// `Bars`: a table with a bar in each row.

import { div, make } from "../dom.js";
import { legend, spelled, table } from "./parts.js";

export function barsView(view, _room, tooltip) {
  const longest = Math.max(...view.bars.map(({ percent }) => percent));
  const rows = view.bars.map(({ name, segments, label, details }) => {
    const parts = segments.map(([color, length]) =>
      make("div", { style: `width: ${(100 * length) / longest}%; background: ${color}` }),
    );
    return [name, div("lab-bar", ...parts), label, ...details];
  });
  const element = table([["", "", "share", ...view.headings], ...rows]);
  element.classList.add("lab-bars");
  tooltip.attach(element.tBodies[0], ({ target }) => {
    const bar = view.bars[target.closest("tr")?.sectionRowIndex];
    if (!bar) return null;
    const details = view.headings.map((heading, place) => [heading, bar.details[place]]);
    return { title: bar.name, rows: [[view.axis, spelled(bar.percent)], ...details] };
  });
  return [element, legend(view.keys)];
}
