// A `Grid`: the 169 hands or the 52 cards, in rows of 13.

import { div, make } from "../dom.js";
import { COLUMNS, paintedCells } from "./cells.js";
import { legend, spelled } from "./parts.js";

/** A cell's numbers. A heading that extends the first, as a combo's does, gives only the rest. */
function numbersAt(columns, place) {
  const stem = `${columns[0]?.heading}, `;
  const known = columns.filter(({ numbers }) => numbers[place] !== null);
  return known.map(({ heading, numbers }) => [
    heading.startsWith(stem) ? heading.slice(stem.length) : heading,
    spelled(numbers[place]),
  ]);
}

function colorBar({ stops, ends: [low, high], isClipped: [below, above] }) {
  const bar = make("span");
  bar.style.background = `linear-gradient(to right, ${stops})`;
  const left = `${below ? "≤ " : ""}${spelled(low)}`;
  const right = `${above ? "≥ " : ""}${spelled(high)}`;
  return div("lab-scale", left, bar, right);
}

export function gridView(view, room, tooltip) {
  const rows = view.cells.length / COLUMNS;
  const hasNotes = view.cells.some(([_name, _strips, notes]) => notes.length);
  const width = Math.min(room.width / COLUMNS, (1.3 * room.height) / rows);
  const height = Math.min(room.height / rows, hasNotes ? 1.15 * width : width);
  const canvas = paintedCells(view, { width, height }, room.font);
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", view.title);
  tooltip.attach(canvas, ({ offsetX, offsetY }) => {
    const column = Math.min(Math.floor(offsetX / width), COLUMNS - 1);
    const place = COLUMNS * Math.floor(offsetY / height) + column;
    const [title] = view.cells[place] ?? [];
    return title ? { title, rows: numbersAt(view.columns, place) } : null;
  });
  return [canvas, view.scale ? colorBar(view.scale) : legend(view.keys)];
}
