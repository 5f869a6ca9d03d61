// A row for each seat. It has its name and stack, which make it the one to act, and its two actions.

import { button, commit, div, make, replaceKeepingFocus, watch } from "../dom.js";

/** A decision's name as the seat to act and those who are all-in: "BB vs LJ+CO". */
function readDecision(name) {
  const [hero, rivals] = name.split(" vs ");
  return { hero, allIn: rivals ? rivals.split("+") : [] };
}

function nameDecision(hero, allIn) {
  return allIn.length ? `${hero} vs ${allIn.join("+")}` : hero;
}

function seatsOf(model) {
  const seats = model.get("seats");
  const { hero, allIn } = readDecision(model.get("value"));
  const toAct = seats.indexOf(hero);

  /** A button that leads to a seat's turn. The big blind has none if everyone has folded. */
  function leadingTo(place, shovers, label, attributes) {
    const go = () => commit(model, "value", nameDecision(seats[place], shovers));
    const made = button(label, go, attributes);
    made.disabled = place === seats.length - 1 && !shovers.length;
    if (made.disabled) made.title = "If everyone folds, the big blind has nothing to decide";
    return made;
  }

  return seats.map((seat, place) => {
    const before = allIn.filter((other) => seats.indexOf(other) < place);
    const label = div("", make("b", {}, seat), div("", model.get("_stacks")[place]));
    const name = leadingTo(place, before, label, { "aria-current": place === toAct });
    if (place === seats.length - 1) return div("lab-seat", name);
    const fold = leadingTo(place + 1, before, "Fold", {
      style: "--action: var(--grid-fold)",
      "aria-label": `${seat} folds`,
      "aria-pressed": place < toAct && !allIn.includes(seat),
    });
    const shove = leadingTo(place + 1, [...before, seat], before.length ? "Call" : "Shove", {
      style: `--action: var(--grid-${before.length ? "call" : "all-in"})`,
      "aria-label": `${seat} is all-in`,
      "aria-pressed": allIn.includes(seat),
    });
    return div("lab-seat", name, fold, shove);
  });
}

function render({ model, el }) {
  const root = div("lab-widget lab-seats");
  watch(model, ["value", "seats", "_stacks"], () => {
    replaceKeepingFocus(root, seatsOf(model));
  });
  el.append(root);
}

export default { render };
