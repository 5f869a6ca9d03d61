// A row for each decision and card along the line. Its name goes back to it, and a choice goes on.

import { button, commit, div, make, replaceKeepingFocus, watch } from "../dom.js";
import { cardFace, DECK, suitFace } from "./deck.js";

const NEVER = { class: "lab-never", title: "This line is never reached" };

function decisionRow({ player, line, isLocked, actions, taken }, goTo) {
  const label = div("", make("b", {}, player), isLocked ? make("small", {}, "locked") : "");
  const name = button(label, goTo(line), {
    "aria-current": taken === null,
    "aria-label": `${player} to act ${line ? `after ${line}` : "at the start"}`,
  });
  const choices = actions.map((action) => {
    const share = make("small", {}, action.share);
    return button(div("", action.name, share), goTo(action.line), {
      "aria-label": action.line,
      "aria-pressed": action.name === taken,
      style: `--action: ${action.color}`,
      ...(action.isReached ? {} : NEVER),
    });
  });
  return div("lab-turn", name, div("", ...choices));
}

/** One click changes the card's rank or its suit. The other stays, if there is such a card. */
function dealRow({ street, line, cards, isReached, taken }, goTo) {
  const left = DECK.filter((card) => card in cards);
  const choice = (face, part) => {
    const having = left.filter((card) => card.includes(part));
    const card = having.find((each) => taken?.includes(each.replace(part, ""))) ?? having[0];
    const element = button(face, goTo(cards[card]), {
      "aria-label": `${street}: ${part}`,
      "aria-pressed": Boolean(taken?.includes(part)),
      title: card ? `Deal ${cardFace(card).textContent}` : "",
      ...(isReached ? {} : NEVER),
    });
    element.disabled = !card;
    return element;
  };
  const ranks = [...new Set(DECK.map(([rank]) => rank))].map((rank) => choice(rank, rank));
  const suits = [..."shdc"].map((suit) => choice(suitFace(suit), suit));
  const label = div("", make("b", {}, street), taken ? cardFace(taken) : "");
  const name = button(label, goTo(line), {
    "aria-current": taken === null,
    "aria-label": `${street} to come`,
  });
  return div("lab-turn lab-deal", name, div("", ...ranks, ...suits));
}

function render({ model, el }) {
  const root = div("lab-widget lab-turns");
  const goTo = (target) => () => commit(model, "value", target);
  watch(model, ["_turns", "_pot"], () => {
    const rows = model
      .get("_turns")
      .map((turn) => (turn.cards ? dealRow : decisionRow)(turn, goTo));
    const pot = div("lab-note", `Click down the tree. The pot is now ${model.get("_pot")}.`);
    replaceKeepingFocus(root, rows.length ? [pot, ...rows] : []);
  });
  el.append(root);
}

export default { render };
