// The page's side of `edits.py`: numbered edits, which the kernel applies in order.

import { commit } from "../dom.js";

/** The edits that the kernel has yet to apply, oldest first. */
export function pendingEdits(model) {
  return model.get("_edits").filter(({ number }) => number > model.get("_applied"));
}

/** Ask for an edit, and return its number. */
export function sendEdit(model, edit) {
  const pending = pendingEdits(model);
  const number = 1 + (pending.at(-1)?.number ?? model.get("_applied"));
  commit(model, "_edits", [...pending, { ...edit, number }]);
  return number;
}
