// A `Grid`: the 169 hands or the 52 cards, in rows of 13.

import { div, make } from "../dom.js";
import { legend, spelled } from "./parts.js";

const COLUMNS = 13;
const FONT_PIXELS = [8, 12]; // the smallest, and the largest
// The widths of a note's characters, in ems of the cell's font, if that is a wide one.
const EMS = { ".": 0.3, "-": 0.34, "*": 0.46, "+": 0.77, "−": 0.77, "<": 0.77 };
const EMS_A_DIGIT = 0.59;
const NARROWEST_FOR_A_SUFFIX = 18; // pixels: a narrower cell leaves "s" or "o" to its place

function fillOf(strips) {
  if (strips.length === 1 && strips[0][1] === 1) return strips[0][0];
  let start = 0;
  const stops = strips.map(([color, width]) => {
    const stop = `${color} ${100 * start}% ${100 * (start + width)}%`;
    start += width;
    return stop;
  });
  return `linear-gradient(to right, ${stops}, var(--grid-outside) ${100 * start}%)`;
}

/** A line on each side of an outlined cell where its neighbour is not outlined. */
function outlineOf(cells, place) {
  const column = place % COLUMNS;
  const neighbours = {
    "0 1.5px": cells[place - COLUMNS],
    "0 -1.5px": cells[place + COLUMNS],
    "1.5px 0": column > 0 && cells[place - 1],
    "-1.5px 0": column < COLUMNS - 1 && cells[place + 1],
  };
  const sides = Object.keys(neighbours).filter((side) => !neighbours[side]?.isOutlined);
  return sides.map((side) => `inset ${side} var(--grid-ink)`).join();
}

/** Which spelling of the notes is the fullest that fits so many ems; -1 if none does. */
function spellingFor(cells, ems) {
  const widthOf = (note) => [...note].reduce((sum, mark) => sum + (EMS[mark] ?? EMS_A_DIGIT), 0);
  const fits = (_, spelling) => cells.every(({ notes }) => widthOf(notes[spelling]) <= ems);
  return cells[0].notes.findIndex(fits);
}

/** A cell's numbers. A heading that extends the first, as a combo's does, gives only the rest. */
function numbersAt(columns, place) {
  const stem = `${columns[0]?.heading}, `;
  const known = columns.filter(({ numbers }) => numbers[place] !== null);
  return known.map(({ heading, numbers }) => [
    heading.startsWith(stem) ? heading.slice(stem.length) : heading,
    spelled(numbers[place]),
  ]);
}

function colorBar({ stops, ends: [low, high] }) {
  const bar = make("span");
  bar.style.background = `linear-gradient(to right, ${stops})`;
  return div("lab-scale", spelled(low), bar, spelled(high));
}

export function gridView(view, { width, height }, tooltip) {
  const rows = view.cells.length / COLUMNS;
  const hasNotes = view.cells.some(({ notes }) => notes[0]);
  const cellWidth = Math.min(width / COLUMNS, (1.3 * height) / rows);
  const cellHeight = Math.min(height / rows, hasNotes ? 1.15 * cellWidth : cellWidth);
  const font = Math.min(
    Math.max(0.42 * Math.min(cellWidth, cellHeight), FONT_PIXELS[0]),
    FONT_PIXELS[1],
  );
  const spelling = spellingFor(view.cells, (cellWidth - 2) / font);

  const elements = view.cells.map((cell, place) => {
    const name = cellWidth < NARROWEST_FOR_A_SUFFIX ? cell.name.slice(0, 2) : cell.name;
    const element = make("div", { "data-cell": cell.name }, name);
    const note = cell.notes.at(spelling); // the briefest, if none fits
    if (note) element.append(make("small", {}, note));
    if (cell.strips.length) element.style.background = fillOf(cell.strips);
    else element.className = cell.name ? "lab-outside" : "lab-blocked";
    if (cell.name[0] === cell.name[1]) element.style.fontWeight = "bold";
    if (cell.isOutlined) element.style.boxShadow = outlineOf(view.cells, place);
    return element;
  });
  const grid = div("lab-cells", ...elements);
  grid.style.cssText = `width: ${COLUMNS * cellWidth}px; grid-auto-rows: ${cellHeight - 1}px; font-size: ${font}px`;
  tooltip.attach(grid, ({ target }) => {
    const place = elements.indexOf(target.closest("[data-cell]"));
    const title = view.cells[place]?.name;
    return title ? { title, rows: numbersAt(view.columns, place) } : null;
  });
  return [grid, view.scale ? colorBar(view.scale) : legend(view.keys)];
}
