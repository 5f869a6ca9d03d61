// The page's side of `edits.py`: numbered edits, which the kernel applies in order.

import { commit } from "../dom.js";

/** The edits that the kernel has yet to apply, oldest first. */
export function pendingEdits(model) {
  return model.get("_edits").filter(({ number }) => number > model.get("_applied"));
}

/**
 * Ask for an edit, and return its number. One that `continues` the last is undone with it. Text
 * makes any earlier text of its step needless, and so a message holds a long paste only once.
 */
export function sendEdit(model, edit, continues = false) {
  const last = model.get("_edits").at(-1);
  const number = 1 + Math.max(last?.number ?? 0, model.get("_applied"));
  const step = continues && last ? last.step : number;
  const needed = pendingEdits(model).filter((each) => each.step !== step || !("text" in edit));
  commit(model, "_edits", [...needed, { ...edit, number, step }]);
  return number;
}

/**
 * While the kernel is busy, a widget holds its changes back, and a click on another can overtake
 * them. A message is never held back.
 */
export function hurryEdits(model) {
  const edits = pendingEdits(model);
  if (edits.length) model.send({ edits });
}
