// A row for each decision along the line. Its player's name goes back to it, and an action goes on.

import { button, commit, div, make, replaceKeepingFocus, watch } from "../dom.js";

function turnOf(model, { player, line, isLocked, actions, taken }) {
  const goTo = (target) => () => commit(model, "value", target);
  const label = div("", make("b", {}, player), isLocked ? div("", "locked") : "");
  const name = button(label, goTo(line), {
    "aria-current": taken === null,
    "aria-label": `${player} to act ${line ? `after ${line}` : "at the start"}`,
  });
  const choices = actions.map((action) =>
    button(div("", action.name, div("", action.share)), goTo(action.line), {
      "aria-label": action.line,
      "aria-pressed": action.name === taken,
      style: `--action: ${action.color}`,
    }),
  );
  return div("lab-turn", name, div("", ...choices));
}

function render({ model, el }) {
  const root = div("lab-widget lab-turns");
  watch(model, ["_turns"], () => {
    const turns = model.get("_turns").map((turn) => turnOf(model, turn));
    replaceKeepingFocus(root, turns);
  });
  el.append(root);
}

export default { render };
