// What a button of the toolbar did. It lies over the page, so that it moves nothing.

import { copyText } from "./clipboard.js";
import { div, make } from "./dom.js";

function render({ model, el }) {
  const note = make("div", { role: "status" });
  const code = make("pre", { hidden: "" }); // shown only if it has to be copied by hand
  const root = div("lab-widget lab-outcome", note, code);
  el.append(root);
  model.on("msg:custom", async ({ words = "", error, copy }) => {
    note.textContent = error ?? words;
    note.className = error ? "lab-error" : "";
    code.hidden = true;
    if (!copy) return;
    const isCopied = await copyText(copy);
    code.textContent = isCopied ? "" : copy;
    code.hidden = isCopied;
    note.textContent = isCopied
      ? "Copied. Paste it into a new cell."
      : "Click the code to select it, then copy it into a new cell.";
  });
  root.addEventListener("copy", () => setTimeout(() => code.setAttribute("hidden", "")));
}

export default { render };
