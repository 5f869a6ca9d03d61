// Every lock of an explorer, each with a button to take it off.

import { button, div, make, watch } from "../dom.js";

function lockLine(model, { decision, words: [name, play], isUsed }) {
  const unlock = button("×", () => model.send({ unlock: [decision] }), {
    "aria-label": `Unlock: ${name}`,
    title: "Unlock",
  });
  const label = make("b", {}, isUsed ? name : `${name} (unused)`);
  return div("lab-lock", label, make("span", { title: play }, play), unlock);
}

function render({ model, el }) {
  const root = div("lab-widget lab-locks");
  watch(model, ["locks"], () => {
    const locks = model.get("locks");
    const unlock = locks.map(({ decision }) => decision);
    const all = button("Unlock all", () => model.send({ unlock }));
    root.replaceChildren("Locked:", ...locks.map((lock) => lockLine(model, lock)), all);
    root.hidden = !locks.length;
  });
  el.append(root);
}

export default { render };
