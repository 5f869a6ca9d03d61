// The code that "Copy as code" gave. It stays folded unless it has to be copied by hand.

import { copyText } from "./clipboard.js";
import { make, watch } from "./dom.js";

function render({ model, el }) {
  const note = make("summary", { role: "status" });
  const code = make("pre");
  const root = make("details", { class: "lab-widget lab-code" }, note, code);
  el.append(root);
  watch(model, ["code"], () => {
    code.textContent = model.get("code");
    root.hidden = !model.get("code");
  });
  model.on("msg:custom", async ({ copy }) => {
    const isCopied = await copyText(copy);
    root.open = !isCopied;
    note.textContent = isCopied
      ? "Copied. Paste it into a new cell."
      : "Click the code to select it, then copy it into a new cell.";
  });
}

export default { render };
