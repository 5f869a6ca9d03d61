// The range editor: a box, a grid and their tools. The kernel owns the range and all its notation.

import { button, commit, div, make, watch } from "../dom.js";
import { memoryOffer } from "../memory/offer.js";
import { HANDS } from "./deck.js";
import { controlFrame, controlLabel } from "./frame.js";
import { loadButton, saveButton } from "./range_files.js";
import { GRID_HELP, RangeGrid } from "./range_grid.js";
import { RangeState } from "./range_state.js";
import { rangeText } from "./range_text.js";

const COMBOS = HANDS.flatMap(({ combos }) => combos);

/** A slider from 0 to 100, and the text of its value. */
function percentSlider(label, value, step) {
  const slider = make("input", {
    type: "range",
    min: 0,
    max: 100,
    step,
    value,
    "aria-label": label,
  });
  const readout = make("output", {}, `${value}%`);
  slider.addEventListener("input", () => {
    readout.textContent = `${slider.value}%`;
  });
  return [slider, readout];
}

/** How many of these combos a range holds, and what per cent of them that is. */
function sizeOf(range, among) {
  const combos = among.reduce((sum, { number }) => sum + range.weights[number], 0);
  return { combos, percent: (100 * combos) / (among.length || 1) };
}

function brushRow(range, brush, readout) {
  function fill(weight) {
    range.begin();
    range.paint(COMBOS, weight);
  }
  const undo = button("Undo", () => range.undo());
  const redo = button("Redo", () => range.redo());
  range.follow(() => {
    undo.disabled = !range.past.length;
    redo.disabled = !range.future.length;
  });
  const all = button("All", () => fill(brush.value / 100));
  return div(
    "lab-row",
    "Brush",
    brush,
    readout,
    undo,
    redo,
    all,
    button("None", () => fill(0)),
  );
}

function topRow(model, range) {
  const [slider, readout] = percentSlider("Top percent", 0, 0.5);
  let isSliding = false;
  slider.addEventListener("input", () => {
    if (!isSliding) range.begin();
    isSliding = true;
    range.edit({ top: slider.value });
  });
  slider.addEventListener("change", () => {
    isSliding = false;
  });
  range.follow(() => {
    if (document.activeElement === slider) return;
    // As a typed percentage does, the slider counts blocked combos too.
    slider.value = sizeOf(range, COMBOS).percent;
    readout.textContent = `${slider.value}%`;
  });

  const options = model
    .get("_orderings")
    .map((value) => make("option", { value }, value.replace("_", " ")));
  const menu = make("select", { "aria-label": "Ordering" }, ...options);
  menu.addEventListener("change", () => commit(model, "ordering", menu.value));
  watch(model, ["ordering"], () => {
    menu.value = model.get("ordering");
  });
  return div("lab-row", "Top", slider, readout, "by", menu);
}

function totalRow(model, range) {
  const total = make("summary", { "aria-live": "polite" });
  range.follow(() => {
    const live = COMBOS.filter((combo) => range.isLive(combo));
    const { combos, percent } = sizeOf(range, live);
    const showing = range.overlay?.label ? `; ${range.overlay.label}` : "";
    total.textContent = `${Number(combos.toFixed(1))} combos, ${percent.toFixed(1)}%${showing}`;
  });
  const help = make("details", {}, total, GRID_HELP);
  return div("lab-row lab-total", help, loadButton(model, range), saveButton(model, range));
}

function nameBox(model) {
  const box = make("input", {
    class: "lab-name",
    spellcheck: "false",
    "aria-label": "Name",
    title: "Type a name",
  });
  box.addEventListener("change", () => commit(model, "description", box.value));
  watch(model, ["description"], () => {
    box.value = model.get("description");
  });
  return box;
}

function undoWithKeys(element, range) {
  element.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.shiftKey || key === "y") range.redo();
    else range.undo();
  });
}

function render({ model, el }) {
  const range = new RangeState(model);
  const box = rangeText(model, range);
  const [brush, readout] = percentSlider("Brush weight", 100, 5);
  const { grid, suits } = new RangeGrid(range, brush);
  const tools = [brushRow(range, brush, readout), topRow(model, range), totalRow(model, range)];
  const body = make("div", {}, grid, suits, ...tools);
  undoWithKeys(body, range);

  const label = model.get("_is_a_player") ? nameBox(model) : controlLabel(model);
  const root = controlFrame(model, { row: [label, box], box, unfolds: "Grid", body });
  const warning = div("lab-warning");
  body.before(warning);
  watch(model, ["_warning", "_is_idle"], () => {
    warning.textContent = model.get("_warning");
    root.classList.toggle("lab-idle", model.get("_is_idle"));
  });
  root.append(
    memoryOffer(model, ({ value }) => {
      range.begin();
      range.edit({ text: value, is_draft: false });
    }),
  );
  el.classList.add("lab-wide");
  el.append(root);
}

export default { render };
