// Put before each widget's script. Text always goes in as text, never as markup.

const RANKS = "23456789TJQKA";
const SUITS = "cdhs";
const SYMBOLS = "♣♦♥♠";
const cardName = (card) => RANKS[card >> 2] + SUITS[card & 3];
const cardsIn = (text) => text.split(" ").filter(Boolean).map((n) => 4 * RANKS.indexOf(n[0]) + SUITS.indexOf(n[1]));

function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const cardFace = (card) => make("span", { class: `lab-suit-${SUITS[card & 3]}` }, RANKS[card >> 2] + SYMBOLS[card & 3]);

function watch(model, names, draw) {
  for (const name of names) model.on(`change:${name}`, draw);
  draw();
}

function commit(model, name, value) {
  model.set(name, value);
  model.save_changes();
}

// A label, a text box and a button that unfolds the body, with a line below for errors.
function control(model, el, box, unfolds, body) {
  const label = make("label", {}, make("b"), box);
  const toggle = make("button", { onclick: () => commit(model, "expanded", !model.get("expanded")) }, unfolds);
  const error = make("div", { class: "lab-error", role: "alert" });
  const root = make("div", { class: "lab-control", "data-lm-suppress-shortcuts": "true" });
  root.append(make("div", { class: "lab-row" }, label, toggle), error, body);
  root.addEventListener("keydown", (event) => event.stopPropagation()); // or the notebook would act on the keys
  watch(model, ["description", "expanded", "error"], () => {
    label.firstChild.textContent = model.get("description");
    body.hidden = !model.get("expanded");
    toggle.setAttribute("aria-pressed", model.get("expanded"));
    error.textContent = model.get("error");
    box.setAttribute("aria-invalid", Boolean(model.get("error")));
  });
  el.append(root);
  return root;
}

// Where an arrow key leads in a grid; undefined for any other key.
function arrow(key, at, rows, columns) {
  const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
  const within = (place, size) => Math.min(Math.max(place, 0), size - 1);
  if (step) return columns * within(Math.floor(at / columns) + step[0], rows) + within((at % columns) + step[1], columns);
}
