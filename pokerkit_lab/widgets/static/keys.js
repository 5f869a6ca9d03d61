// The keyboard.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const IS_GUARDED = Symbol.for("pokerkit_lab keys"); // each widget has its own copy of this script

export function isChord(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** "undo", "redo", or null for any other key. A layout with no Latin letters goes by position. */
function travelOf(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
  return { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()] ?? null;
}

/** The explorer, or the control that stands by itself, of which an element is part. */
function widgetOf(element) {
  return element.closest?.(".lab-explorer") ?? element.closest?.(".lab-control");
}

function lastEdited(widget) {
  const controls = [...widget.querySelectorAll("[data-edited-at]")];
  return controls.sort((first, second) => second.dataset.editedAt - first.dataset.editedAt)[0];
}

/** Tell the control that has the focus, or else the one that was edited last. */
function undoOrRedo(event, widget) {
  const travel = travelOf(event);
  if (!travel) return;
  event.stopPropagation();
  event.preventDefault(); // the browser's own undo would go on from the box to the cell's code
  const hasAControl = event.target.closest(".lab-control, .widget-text, .widget-textarea");
  const target = hasAControl ? event.target : lastEdited(widget);
  target?.dispatchEvent(new Event(travel, { bubbles: true }));
}

function keepFromNotebook(event, widget) {
  event.stopPropagation();
  if (event.key === "Escape") {
    widget.closest(".jp-Cell")?.focus();
  } else if (isChord(event)) {
    // From the body, it finds only the whole application's shortcuts, such as Ctrl+S.
    const isUnused = document.body.dispatchEvent(new KeyboardEvent("keydown", event));
    if (!isUnused) event.preventDefault();
  }
}

/**
 * Keep every key that is typed into one of our widgets from the notebook, where "d d" would delete
 * the cell and Ctrl+Z would change its code. Jupyter listens on the document, and so after us.
 */
export function guardKeys() {
  if (window[IS_GUARDED]) return;
  window[IS_GUARDED] = true;
  let widget = null; // it keeps the keys even if the button that had the focus has gone

  function onPointerOrFocus(event) {
    widget = widgetOf(event.target);
    widget?.setAttribute("tabindex", -1); // or a click on a figure would give the cell the focus
  }
  document.addEventListener("pointerdown", onPointerOrFocus, true);
  document.addEventListener("focusin", onPointerOrFocus, true);

  function whileInWidget(handler) {
    return (event) => widget?.isConnected && event.isTrusted && handler(event, widget);
  }
  // Undo is caught on its way down, since ipywidgets' own boxes let no key back up.
  document.addEventListener("keydown", whileInWidget(undoOrRedo), true);
  document.body.addEventListener("keydown", whileInWidget(keepFromNotebook));
}

/** Where an arrow key leads in a grid that is numbered row by row; null for any other key. */
export function arrowTarget(key, place, rows, columns) {
  if (!(key in STEPS)) return null;
  const within = (index, size) => Math.min(Math.max(index, 0), size - 1);
  const [down, across] = STEPS[key];
  const row = within(Math.floor(place / columns) + down, rows);
  return columns * row + within((place % columns) + across, columns);
}
