// Cards, combos and starting hands, numbered as the package numbers them.

import { make } from "../dom.js";

const RANKS = "23456789TJQKA";
const SUITS = "cdhs";
const SYMBOLS = { c: "♣", d: "♦", h: "♥", s: "♠" };

/** The 52 names as a deck is laid out: spades first, and aces on the left. */
export const DECK = [...SUITS]
  .reverse()
  .flatMap((suit) => [...RANKS].reverse().map((rank) => rank + suit));

export function cardsIn(text) {
  return text.split(" ").filter(Boolean);
}

export function cardFace([rank, suit]) {
  return make("span", { class: `lab-suit-${suit}` }, rank + SYMBOLS[suit]);
}

export function suitFace(suit) {
  return cardFace(["", suit]);
}

function comboNumber(highCard, lowCard) {
  const [high, low] = [highCard, lowCard].map(
    ([rank, suit]) => 4 * RANKS.indexOf(rank) + SUITS.indexOf(suit),
  );
  return high > low ? (high * (high - 1)) / 2 + low : null;
}

function startingHand(row, column) {
  const high = RANKS[12 - Math.min(row, column)];
  const low = RANKS[12 - Math.max(row, column)];
  const isSuited = row < column;
  const combos = [];
  for (const first of DECK.filter(([rank]) => rank === high)) {
    for (const second of DECK.filter(([rank]) => rank === low)) {
      const number = comboNumber(first, second);
      const sharesSuit = first[1] === second[1];
      if (number !== null && sharesSuit === isSuited)
        combos.push({ cards: [first, second], number });
    }
  }
  const ending = isSuited ? "s" : "o";
  return { name: high + low + (high === low ? "" : ending), combos };
}

/** The 169 hands, row by row. Each has a `name`, and `combos` with their `cards` and `number`. */
export const HANDS = Array.from({ length: 169 }, (_, hand) =>
  startingHand(Math.floor(hand / 13), hand % 13),
);
