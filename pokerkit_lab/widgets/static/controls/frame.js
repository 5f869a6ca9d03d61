// What the range editor and the card picker share: a row, a line for errors, and a body that folds.

import { button, commit, div, make, watch } from "../dom.js";
import { keepPlainKeys } from "../keys.js";
import { pendingEdits } from "./edits.js";

const PATIENCE_MS = 3000;

/** `row` is the elements before the button that says `unfolds`. `box` is the one that is typed in. */
export function controlFrame(model, { row, box, unfolds, body }) {
  const toggle = button(unfolds, () => commit(model, "expanded", !model.get("expanded")));
  const error = make("div", { class: "lab-error", role: "alert" });
  const root = div(
    "lab-widget lab-control",
    div("lab-row", ...row, toggle),
    error,
    lagNotice(model),
    body,
  );
  keepPlainKeys(root);
  watch(model, ["description", "expanded", "error"], () => {
    root.dataset.control = model.get("description");
    body.hidden = !model.get("expanded");
    toggle.setAttribute("aria-pressed", model.get("expanded"));
    error.textContent = model.get("error");
    box.setAttribute("aria-label", model.get("description"));
    box.setAttribute("aria-invalid", Boolean(model.get("error")));
  });
  return root;
}

export function controlLabel(model) {
  const label = make("b");
  watch(model, ["description"], () => {
    label.textContent = model.get("description");
  });
  return label;
}

/** A line that shows if an edit goes unanswered, so that nobody paints on for a kernel that is gone. */
function lagNotice(model) {
  const notice = div(
    "lab-warning",
    "Waiting for the kernel. If it has restarted, run this cell again.",
  );
  let timer = null;
  watch(model, ["_edits", "_applied"], () => {
    if (pendingEdits(model).length) {
      timer ??= setTimeout(() => notice.removeAttribute("hidden"), PATIENCE_MS);
      return;
    }
    clearTimeout(timer);
    timer = null;
    notice.hidden = true;
  });
  return notice;
}
