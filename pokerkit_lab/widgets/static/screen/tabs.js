// The tabs above an answer. A lone one is not shown.

import { button, commit, make, watch } from "../dom.js";
import { arrowTarget } from "../keys.js";

function render({ model, el }) {
  const titles = model.get("options");
  const tabs = titles.map((title) =>
    button(title, () => commit(model, "value", title), { role: "tab" }),
  );
  const root = make("div", { class: "lab-widget lab-tabs", role: "tablist" }, ...tabs);
  root.hidden = titles.length < 2;
  root.addEventListener("keydown", (event) => {
    const next = arrowTarget(event.key, titles.indexOf(model.get("value")), 1, titles.length);
    if (next === null) return;
    event.preventDefault();
    commit(model, "value", titles[next]);
    tabs[next].focus();
  });
  watch(model, ["value"], () => {
    for (const tab of tabs)
      tab.setAttribute("aria-selected", tab.textContent === model.get("value"));
  });
  el.append(root);
}

export default { render };
