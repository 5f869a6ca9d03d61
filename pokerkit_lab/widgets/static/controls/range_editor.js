// The range editor: a box, a grid and their tools. The kernel owns the range and all its notation.

import { button, commit, div, hasFocus, make, watch } from "../dom.js";
import { memoryOffer } from "../memory/offer.js";
import { Box } from "./box.js";
import { HANDS } from "./deck.js";
import { pendingEdits } from "./edits.js";
import { controlFrame, controlLabel } from "./frame.js";
import { loadButton, saveButton } from "./range_files.js";
import { GRID_HELP, RangeGrid } from "./range_grid.js";
import { RangeState } from "./range_state.js";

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

function brushRow(model, range, brush, readout) {
  const undo = button("Undo", () => range.box.edit({ undo: true }));
  const redo = button("Redo", () => range.box.edit({ redo: true }));
  watch(model, ["_can_undo", "_can_redo"], () => {
    undo.setAttribute("aria-disabled", !model.get("_can_undo"));
    redo.setAttribute("aria-disabled", !model.get("_can_redo"));
  });
  const all = button("All", () => range.paint(COMBOS, brush.value / 100));
  const none = button("None", () => range.paint(COMBOS, 0));
  return div("lab-row", "Brush", brush, readout, undo, redo, all, none);
}

function topRow(model, range) {
  const [slider, readout] = percentSlider("Top percent", 0, 0.5);
  let isSliding = false;
  slider.addEventListener("input", () => {
    range.box.edit({ top: slider.value }, isSliding);
    isSliding = true;
  });
  slider.addEventListener("change", () => {
    isSliding = false;
  });
  range.follow(() => {
    if (hasFocus(slider) && model.get("_edits").at(-1)?.top) return;
    // As a typed percentage does, the slider counts blocked combos too.
    slider.value = sizeOf(range, COMBOS).percent;
    readout.textContent = `${slider.value}%`;
  });

  const options = model
    .get("_orderings")
    .map((value) => make("option", { value }, value.replace("_", " ")));
  const menu = make("select", { "aria-label": "Ordering" }, ...options);
  menu.addEventListener("change", () => range.box.edit({ ordering: menu.value }));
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
  return div("lab-row lab-total", help, loadButton(model, range.box), saveButton(model, range.box));
}

function nameBox(model) {
  const box = make("input", {
    class: "lab-name",
    spellcheck: "false",
    "aria-label": "Name",
    title: "Type a name",
  });
  function draw() {
    if (!hasFocus(box)) box.value = model.get("description");
  }
  box.addEventListener("change", () => commit(model, "description", box.value));
  box.addEventListener("blur", draw);
  box.addEventListener("undo", (event) => {
    event.stopPropagation(); // which leaves the range alone
    box.value = model.get("description");
  });
  watch(model, ["description"], draw);
  return box;
}

function lockTick(model, box) {
  const tick = make("input", { type: "checkbox" });
  const label = make("label", { class: "lab-row lab-lock-tick" }, tick, model.get("_tick_label"));
  // Leaving the box would lock what is typed there, and then the same click would unlock it.
  label.addEventListener("mousedown", (event) => event.preventDefault());
  tick.addEventListener("change", () => {
    box.edit({ is_locked: tick.checked });
    tick.focus();
  });
  watch(model, ["_is_locked", "_applied"], () => {
    if (!pendingEdits(model).length) tick.checked = model.get("_is_locked");
  });
  return label;
}

function render({ model, el }) {
  const box = new Box(model, { lines: 1, isLive: true });
  const range = new RangeState(model, box);
  const [brush, readout] = percentSlider("Brush weight", 100, 5);
  const { grid, suits } = new RangeGrid(range, brush);
  const tools = [
    brushRow(model, range, brush, readout),
    topRow(model, range),
    totalRow(model, range),
  ];
  const body = make("div", {}, grid, suits, ...tools);

  const label = model.get("_is_a_player") ? nameBox(model) : controlLabel(model);
  const root = controlFrame(model, box, { row: [label, box.element], unfolds: "Grid", body });
  if (model.get("_tick_label")) {
    body.before(lockTick(model, box));
    watch(model, ["color"], () => body.style.setProperty("--grid-held", model.get("color")));
  }
  root.append(memoryOffer(model, ({ value }) => box.edit({ text: value, stage: "enter" })));
  el.classList.add("lab-wide");
  el.append(root);
}

export default { render };
