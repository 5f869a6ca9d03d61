export default {
  render({ model, el }) {
    const [note, code] = [make("div", { role: "status" }), make("pre")];
    const root = make("div", { class: "lab-code" }, note, code);
    el.append(root);
    watch(model, ["code"], () => {
      code.textContent = model.get("code");
      root.hidden = !model.get("code");
    });
    model.on("msg:custom", async ({ copy }) => {
      try {
        await navigator.clipboard.writeText(copy);
        note.textContent = "Copied. Paste it into a new cell.";
      } catch {
        note.textContent = "Click the code to select it, then copy it into a new cell.";
      }
    });
  },
};
