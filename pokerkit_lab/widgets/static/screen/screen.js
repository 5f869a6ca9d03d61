// An answer: its summary, its spot, its views and its details. `pages.py` makes the data.

import { button, div, make, replaceKeepingFocus, watch } from "../dom.js";
import { guardKeys } from "../keys.js";
import { barsView } from "./bars_view.js";
import { curvesView } from "./curves_view.js";
import { gridView } from "./grid_view.js";
import { linkedTable, table } from "./parts.js";
import { rangeLines } from "./ranges.js";
import { Tooltip } from "./tooltip.js";

const DRAWERS = { grid: gridView, bars: barsView, curves: curvesView };
// In pixels. With these the whole explorer fits a screen that is 768 high.
const PLOTS_HEIGHT = 340;
const REPORT_HEIGHT = 300; // of a view that has a table above it
const TABLE_COLUMN = 60;
const NARROWEST_PANEL = 170;
const NARROWEST_STRATEGY = 280;
const BESIDE_TABLES = 300; // the width of the tables that stand beside a view
const GAP = 10;
const MOST_ACROSS = 3;

function summaryOf(page) {
  const result = div("lab-result");
  if (page.html) {
    result.classList.add("jp-RenderedHTMLCommon");
    result.innerHTML = page.html; // a result's own markup, as Jupyter would show it
  } else if (page.summary) {
    result.append(table(page.summary));
  } else if (page.lines) {
    const [headline, ...rest] = page.lines;
    result.append(div("lab-headline", headline), ...rest.map((line) => div("lab-text", line)));
  } else {
    result.append(div("lab-text", page.text ?? ""));
  }
  return result;
}

function panelOf(page, view, room, tooltip, isCrowded) {
  const title = div("lab-title", view.title === page.lines?.[0] ? "" : view.title);
  if (isCrowded) title.title = `${view.title}. ${view.note}`;
  const panel = make("figure", {}, title, div("lab-note", view.subtitle));
  panel.append(...DRAWERS[view.kind](view, room, tooltip));
  if (!isCrowded) panel.append(div("lab-note", view.note));
  panel.style.width = `${room.width}px`;
  return panel;
}

/** Whether a strategy, with a key for each action, is followed by several plain ranges. */
function hasLead([first, ...rest]) {
  return rest.length > 1 && first.keys?.length > 1 && rest.every(({ keys }) => keys?.length < 2);
}

/** The strategy at its usual size, and the ranges in a column beside it. */
function ledPanelsOf(page, { width, font }, tooltip) {
  const [first, ...rest] = page.views;
  const beside = { width: NARROWEST_PANEL, height: PLOTS_HEIGHT / 2, font };
  const room = { width: Math.floor(width - beside.width - GAP), height: PLOTS_HEIGHT, font };
  const ranges = rest.map((view) => panelOf(page, view, beside, tooltip, true));
  return div("lab-panels", panelOf(page, first, room, tooltip, false), div("", ...ranges));
}

/** The views side by side, in as many rows as they need, and any table beside them. */
function panelsOf(page, { width, font }, tooltip) {
  const isTight = width < page.views.length * NARROWEST_STRATEGY;
  if (isTight && hasLead(page.views)) return ledPanelsOf(page, { width, font }, tooltip);
  const besideTable = page.table ? width - TABLE_COLUMN * page.table[0].length - 2 * GAP : width;
  const free = besideTable > NARROWEST_PANEL ? besideTable : width;
  const fitting = Math.max(Math.floor(free / NARROWEST_PANEL), 1);
  const across = Math.min(page.views.length, MOST_ACROSS, fitting);
  const isCrowded = page.views.length > MOST_ACROSS;
  const room = {
    width: Math.floor((free - GAP * (across - 1)) / across),
    height: isCrowded ? PLOTS_HEIGHT / 2 : PLOTS_HEIGHT,
    font,
  };
  const panels = page.views.map((view) => panelOf(page, view, room, tooltip, isCrowded));
  return div(
    isCrowded ? "lab-panels lab-crowded" : "lab-panels",
    ...panels,
    page.table ? table(page.table) : "",
  );
}

/** The first table, and under it any view with the other tables beside it. */
function reportOf(page, { width, font }, tooltip, follow) {
  const [first, ...rest] = page.tables.map((each) => linkedTable(each, follow));
  const free = Math.max(width - BESIDE_TABLES - GAP, Math.min(width, NARROWEST_STRATEGY));
  const room = { width: Math.floor(free), height: REPORT_HEIGHT, font };
  const panels = page.views.map((view) => panelOf(page, view, room, tooltip, true));
  const notes = page.views.map((view) => div("lab-note", view.note));
  first.classList.add("lab-ranking");
  return [first, div("lab-panels", ...panels, div("lab-tables", ...rest)), ...notes];
}

function partsOf(page, space, tooltip, follow) {
  const parts = [summaryOf(page)];
  if (page.tables) return [div("lab-report", ...parts, ...reportOf(page, space, tooltip, follow))];
  if (page.spot) parts.push(div("lab-spot", page.spot));
  if (page.note) parts.push(div("lab-empty", page.note));
  if (page.views) parts.push(panelsOf(page, space, tooltip));
  if (page.ranges) parts.push(rangeLines(page.ranges));
  if (page.picture)
    parts.push(make("img", { src: `data:image/png;base64,${page.picture}`, alt: "The figure" }));
  return parts;
}

function render({ model, el }) {
  const content = div("lab-content");
  const status = make("div", { class: "lab-status", role: "status" });
  const error = make("div", { class: "lab-error", role: "alert" });
  const stale = div("lab-note", "The answer below is out of date.");
  const cancel = button("Cancel", () => {
    cancel.disabled = true; // until the kernel has more to say
    model.send({ press: "cancel" });
  });
  const start = button("Start again", () => model.send({ press: "start" }));
  const notice = div("lab-notice", error, div("lab-doing", status, cancel), stale, start);
  const remarks = div("lab-warning");
  const root = div("lab-widget lab-screen", remarks, content, notice);
  const tooltip = new Tooltip(root);
  root.append(tooltip.element);
  guardKeys();
  el.append(root);

  let space = null; // the screen's width and font
  function draw() {
    if (!space) return;
    tooltip.hide();
    const follow = (link) => model.send({ press: "link", link });
    const scrolled = content.querySelector(".lab-ranking")?.scrollTop;
    replaceKeepingFocus(content, partsOf(JSON.parse(model.get("page")), space, tooltip, follow));
    content.querySelector(".lab-ranking")?.scrollTo(0, scrolled);
  }
  watch(model, ["page"], draw);
  watch(model, ["remarks"], () => {
    remarks.replaceChildren(...model.get("remarks").map((remark) => div("", remark)));
  });
  watch(model, ["page", "error", "prompt", "busy", "is_refining"], () => {
    const busy = model.get("busy");
    error.textContent = busy ? "" : model.get("error");
    status.textContent = busy ? `${busy}…` : model.get("prompt");
    status.classList.toggle("lab-busy", Boolean(busy));
    const isRefining = Boolean(busy) && model.get("is_refining");
    cancel.hidden = !busy || isRefining;
    cancel.disabled = false;
    start.hidden = error.textContent !== model.get("_cancelled");
    notice.hidden = !error.textContent && !status.textContent;
    notice.classList.toggle("lab-aside", isRefining);
    const isStale = !notice.hidden && !isRefining;
    content.classList.toggle("lab-stale", isStale);
    content.inert = isStale; // so that nothing is copied from it
    stale.hidden = !isStale || model.get("page") === "{}";
  });

  // The element has no width until it is on the page. Drawing a frame later avoids a resize loop.
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width || contentRect.width === space?.width) return;
    space = { width: contentRect.width, font: getComputedStyle(root).fontFamily };
    requestAnimationFrame(draw);
  });
  observer.observe(root);
  return () => observer.disconnect();
}

export default { render };
