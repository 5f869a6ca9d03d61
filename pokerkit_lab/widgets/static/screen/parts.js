// Pieces that several kinds of view share.

import { button, div, make } from "../dom.js";

const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });

export function spelled(number) {
  return NUMBER.format(number).replace("-", "−");
}

export function swatch(color) {
  const element = make("span", { class: "lab-swatch" });
  element.style.background = color;
  return element;
}

export function legend(keys) {
  return div(
    "lab-legend",
    ...keys.map(({ label, color }) => make("span", {}, swatch(color), label)),
  );
}

/** Rows of text or elements. The first row is the header, and the first column names the rows. */
export function table([header, ...rows]) {
  const head = make("tr", {}, ...header.map((cell) => make("th", {}, cell)));
  const body = rows.map(([name, ...cells]) =>
    make("tr", {}, make("th", {}, name), ...cells.map((cell) => make("td", {}, cell))),
  );
  return make("table", { class: "lab-table" }, make("thead", {}, head), make("tbody", {}, ...body));
}

/** A table under its title, or nothing if it is empty. A row with a link is named by a button. */
export function linkedTable({ rows: [header, ...rows], title, links, chosen }, follow) {
  if (!rows.length) return div("");
  const linked = rows.map(([name, ...cells], place) => [
    links ? button(name, () => follow(links[place]), { "aria-current": place === chosen }) : name,
    ...cells,
  ]);
  return div("lab-linked", div("lab-title", title), table([header, ...linked]));
}
