// A box for one number, maybe beside a slider. A browser's own would drop the keys it does not know.

import { hasFocus, make, watch } from "../dom.js";
import { isChord } from "../keys.js";
import { Box } from "./box.js";
import { pendingEdits } from "./edits.js";
import { controlFrame, controlLabel } from "./frame.js";

const ARROW_STEPS = { ArrowUp: 1, ArrowDown: -1 };
const LONGEST_LABEL_BESIDE = 18; // characters; a longer one goes above its slider

function sliderOf(model, box) {
  const [min, max] = model.get("ends");
  const attributes = { min, max, step: model.get("step"), "aria-label": model.get("description") };
  const slider = make("input", { type: "range", ...attributes });
  let isSliding = false;
  slider.addEventListener("input", () => {
    box.edit({ slid: slider.valueAsNumber }, isSliding);
    box.input.value = slider.value;
    isSliding = true;
  });
  slider.addEventListener("change", () => {
    isSliding = false;
  });
  watch(model, ["value", "_applied"], () => {
    const isHeld = isSliding && hasFocus(slider);
    if (!isHeld && !pendingEdits(model).length) slider.value = model.get("value") ?? 0;
  });
  return slider;
}

function render({ model, el }) {
  const box = new Box(model, { placeholder: model.get("placeholder") });
  box.input.setAttribute("role", "spinbutton");
  box.input.addEventListener("keydown", (event) => {
    if (!(event.key in ARROW_STEPS) || isChord(event)) return;
    event.preventDefault();
    box.edit({ steps: ARROW_STEPS[event.key] });
  });

  const sliders = model.get("ends").length ? [sliderOf(model, box)] : [];
  const root = controlFrame(model, box, { row: [controlLabel(model), ...sliders, box.element] });
  const isLong = model.get("description").length > LONGEST_LABEL_BESIDE;
  root.classList.toggle("lab-long-label", isLong && sliders.length > 0);
  el.classList.add(sliders.length ? "lab-wide" : "lab-half");
  el.append(root);
}

export default { render };
