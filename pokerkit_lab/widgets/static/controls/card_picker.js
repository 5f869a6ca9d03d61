// Slots for a hand or a board. Click a slot, then a card of the deck.

import { button, commit, div, make, watch } from "../dom.js";
import { arrowTarget } from "../keys.js";
import { Box } from "./box.js";
import { cardFace, cardsIn, DECK } from "./deck.js";
import { pendingEdits } from "./edits.js";
import { controlFrame, controlLabel } from "./frame.js";

const HAND_SIZE = 2;
const BOARD_SIZE = 5;

function deckButtons(pick) {
  const buttons = DECK.map((card, place) =>
    button(cardFace(card), () => pick(card), { "aria-label": card, tabindex: place ? -1 : 0 }),
  );
  for (const [place, each] of buttons.entries()) {
    each.addEventListener("keydown", (event) => {
      const next = arrowTarget(event.key, place, 4, 13);
      if (next === null) return;
      event.preventDefault();
      buttons[next].focus();
    });
  }
  return buttons;
}

function render({ model, el }) {
  const most = model.get("_most");
  const keepsPlaces = most === HAND_SIZE || most === BOARD_SIZE; // other cards close up a gap
  let chosen = null; // the slot that was clicked
  const box = new Box(model, { placeholder: "or type" });
  const clicks = []; // on the deck, which wait while the kernel reads what was typed

  /** A card in each slot, or "" for a gap; with the newest click, if the kernel is behind. */
  function slots() {
    return pendingEdits(model).findLast((edit) => edit.slots)?.slots ?? model.get("_slots");
  }

  /** Where the next card goes: the slot that was clicked, or the first empty one, or the last. */
  function target(clicked) {
    const firstEmpty = [...slots(), ""].indexOf("");
    return Math.min(clicked ?? firstEmpty, slots().length, most - 1);
  }

  /** A card that is picked already is dropped; or, if a slot was clicked, the two change places. */
  function pick({ card, clicked }) {
    const cards = [...slots()];
    const from = cards.indexOf(card);
    const to = target(clicked);
    if (from < 0 && cardsIn(model.get("taken")).includes(card)) return;
    if (from >= 0 && (clicked === null || to === from)) {
      cards[from] = "";
    } else {
      if (from >= 0) cards[from] = cards[to] ?? "";
      cards[to] = card;
    }
    while (cards.at(-1) === "") cards.pop();
    box.edit({ slots: keepsPlaces ? cards : cards.filter(Boolean) });
  }

  function sendClicks() {
    const isUnread = pendingEdits(model).some((edit) => "text" in edit);
    if (!isUnread) clicks.splice(0).forEach(pick);
    draw();
  }

  function click(card) {
    clicks.push({ card, clicked: chosen });
    chosen = null;
    sendClicks();
  }

  function choose(place) {
    chosen = chosen === place ? null : place;
    commit(model, "expanded", true);
    draw();
  }

  const slotButtons = Array.from({ length: most }, (_, place) => button("", () => choose(place)));
  const cardButtons = deckButtons(click);

  function draw() {
    const cards = slots();
    const taken = cardsIn(model.get("taken"));
    for (const [place, slot] of slotButtons.entries()) {
      const card = cards[place];
      slot.replaceChildren(card ? cardFace(card) : "");
      slot.hidden = !keepsPlaces && place > cards.length;
      slot.setAttribute("aria-label", `Slot ${place + 1}: ${card || "empty"}`);
      slot.setAttribute("aria-current", model.get("expanded") && place === target(chosen));
    }
    for (const [place, card] of DECK.entries()) {
      cardButtons[place].setAttribute("aria-pressed", cards.includes(card));
      cardButtons[place].setAttribute("aria-disabled", taken.includes(card));
    }
  }

  watch(model, ["_slots", "_applied", "taken", "expanded"], sendClicks);
  const row = [controlLabel(model), div("lab-slots", ...slotButtons), box.element];
  const body = make(
    "div",
    { class: "lab-deck", role: "group", "aria-label": "Cards" },
    ...cardButtons,
  );
  el.classList.add("lab-wide");
  el.append(controlFrame(model, box, { row, unfolds: "Deck", body }));
}

export default { render };
