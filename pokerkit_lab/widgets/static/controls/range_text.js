// The box in which a range is typed. Each key is answered, but an error waits for a pause.

import { make, watch } from "../dom.js";
import { pendingEdits } from "./edits.js";

const MOST_LINES = 4; // that show at once
const PAUSE_MS = 800;

export function rangeText(model, range) {
  // An input would join pasted lines.
  const box = make("textarea", { spellcheck: "false", rows: 1, wrap: "off" });
  let pause = null; // a timer, while the text is a draft

  function finish() {
    if (pause === null) return;
    clearTimeout(pause);
    pause = null;
    range.edit({ text: box.value, is_draft: false });
  }

  function fitLines() {
    box.rows = Math.min(box.value.split("\n").length, MOST_LINES);
  }

  box.addEventListener("input", () => {
    if (pause === null) range.begin();
    clearTimeout(pause);
    pause = setTimeout(finish, PAUSE_MS);
    range.edit({ text: box.value, is_draft: true });
    fitLines();
  });
  box.addEventListener("blur", finish);
  range.addEventListener("begin", finish);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.stopPropagation(); // Shift+Enter begins a line here, and does not run the cell
    if (event.shiftKey) return;
    event.preventDefault();
    finish();
  });

  watch(model, ["_text", "_applied"], () => {
    const isOutdated = pause !== null || pendingEdits(model).length > 0;
    if (isOutdated || box.value === model.get("_text")) return;
    box.value = model.get("_text");
    fitLines();
  });
  return box;
}
