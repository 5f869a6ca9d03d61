// A box for a list, a name or a hand history. It grows to hold pasted rows.

import { Box } from "./box.js";
import { controlFrame, controlLabel } from "./frame.js";

function render({ model, el }) {
  const lines = model.get("_rows");
  const box = new Box(model, { lines, placeholder: model.get("placeholder") });
  const root = controlFrame(model, box, { row: [controlLabel(model), box.element] });
  root.classList.toggle("lab-history", lines > 1);
  el.classList.add("lab-wide");
  el.append(root);
}

export default { render };
