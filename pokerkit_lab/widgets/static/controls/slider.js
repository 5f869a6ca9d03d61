// A slider with a box for an exact number.

import { commit, div, make, watch } from "../dom.js";
import { keepPlainKeys } from "../keys.js";
import { controlLabel } from "./frame.js";

function render({ model, el }) {
  const slider = make("input", { type: "range" });
  const box = make("input", { type: "number", class: "lab-number" });
  function draw() {
    for (const input of [slider, box]) {
      input.step = model.get("step");
      input.setAttribute("aria-label", model.get("description"));
    }
    slider.min = model.get("min");
    slider.max = model.get("max");
    slider.value = model.get("value");
    box.value = model.get("value");
  }
  slider.addEventListener("input", () => commit(model, "value", slider.valueAsNumber));
  box.addEventListener("change", () => {
    if (Number.isFinite(box.valueAsNumber)) commit(model, "value", box.valueAsNumber);
    else draw();
  });
  watch(model, ["value", "min", "max", "step", "description"], draw);

  const root = div("lab-widget lab-control", div("lab-row", controlLabel(model), slider, box));
  keepPlainKeys(root);
  el.classList.add("lab-wide");
  el.append(root);
}

export default { render };
