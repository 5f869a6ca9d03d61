// What the controls with a box share: a row, a body that folds, their messages, and undo.

import { button, commit, div, make, watch } from "../dom.js";
import { guardKeys } from "../keys.js";
import { hurryEdits, pendingEdits } from "./edits.js";

const PATIENCE_MS = 3000;

/** `row` is the elements of the first line. A `body` gets a button that says `unfolds`. */
export function controlFrame(model, box, { row, unfolds, body }) {
  const line = div("lab-row", ...row);
  const root = div("lab-widget lab-control", line, messages(model), body ?? "", lagNotice(model));
  if (body) line.append(unfoldButton(model, unfolds, body));
  watch(model, ["description"], () => {
    root.dataset.control = model.get("description");
  });

  guardKeys();
  root.addEventListener("undo", () => box.edit({ undo: true }));
  root.addEventListener("redo", () => box.edit({ redo: true }));
  root.addEventListener("focusout", () => hurryEdits(model));
  model.on("change:_edits", () => {
    root.dataset.editedAt = performance.now();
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

function unfoldButton(model, label, body) {
  const toggle = button(label, () => commit(model, "expanded", !model.get("expanded")));
  watch(model, ["expanded"], () => {
    body.hidden = !model.get("expanded");
    toggle.setAttribute("aria-pressed", model.get("expanded"));
  });
  return toggle;
}

/** For a control by itself. An explorer has them above its answer, where they move no control. */
function messages(model) {
  const line = make("span", { class: "lab-warning", role: "alert" });
  watch(model, ["error", "_prompt", "_remark"], () => {
    line.textContent = model.get("error") || model.get("_prompt") || model.get("_remark");
  });
  return div("lab-messages", line);
}

/** A line that shows if an edit goes unanswered, so that nobody paints on for a kernel that is gone. */
function lagNotice(model) {
  const notice = div(
    "lab-warning lab-lag",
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
