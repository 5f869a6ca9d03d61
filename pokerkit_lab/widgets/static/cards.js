export default {
  render({ model, el }) {
    const box = make("input", { spellcheck: false, onchange: () => commit(model, "_text", box.value) });
    const deck = make("div", { class: "lab-deck", role: "group", "aria-label": "Cards" });
    const buttons = Array.from({ length: 52 }, (_, place) => {
      const card = 4 * (12 - (place % 13)) + 3 - Math.floor(place / 13); // spades first, aces on the left
      const button = make("button", { "aria-label": cardName(card), tabindex: place ? -1 : 0 }, cardFace(card));
      button.addEventListener("click", () => pick(card));
      button.addEventListener("keydown", (event) => {
        const next = arrow(event.key, place, 4, 13);
        if (next === undefined) return;
        event.preventDefault();
        buttons[next].button.focus();
      });
      deck.append(button);
      return { card, button };
    });
    let picked = [];

    // A click on a picked card drops it. With no room left, a new card replaces the last.
    function pick(card) {
      if (picked.includes(card)) picked = picked.filter((other) => other !== card);
      else if (cardsIn(model.get("taken")).includes(card)) return;
      else picked = [...picked.slice(0, model.get("_most") - 1), card];
      commit(model, "_text", picked.map(cardName).join(" "));
    }

    watch(model, ["value", "taken", "_text"], () => {
      const taken = cardsIn(model.get("taken"));
      const clicked = /^([2-9TJQKA][cdhs]( |$))*$/.test(model.get("_text")); // then it is newer than the kernel's value
      picked = cardsIn(model.get(clicked ? "_text" : "value"));
      for (const { card, button } of buttons) {
        button.setAttribute("aria-pressed", picked.includes(card));
        button.setAttribute("aria-disabled", taken.includes(card));
      }
    });
    watch(model, ["_text"], () => (box.value = model.get("_text")));
    control(model, el, box, "Deck", deck);
  },
};
