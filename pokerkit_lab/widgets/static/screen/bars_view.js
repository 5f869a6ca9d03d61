// `Bars`: a table with a bar in each row.

import { div } from "../dom.js";
import { legend, spelled, table } from "./parts.js";

export function barsView(view, _room, tooltip) {
  const longest = Math.max(...view.bars.map(({ percent }) => percent));
  const rows = view.bars.map(({ name, color, percent, label, details }) => {
    const bar = div("lab-bar");
    bar.style.cssText = `width: ${(100 * percent) / longest}%; background: ${color}`;
    return [name, bar, label, ...details];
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
