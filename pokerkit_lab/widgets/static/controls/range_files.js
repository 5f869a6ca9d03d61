// Loading and saving a range file. The browser picks the file, and the kernel reads or writes it.

import { button, make } from "../dom.js";

function asBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.split(",")[1] ?? ""));
    reader.addEventListener("error", reject);
    reader.readAsDataURL(blob);
  });
}

export function loadButton(model, box) {
  const chooser = make("input", { type: "file", hidden: "" });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files;
    if (!file) return;
    // One byte past the limit is enough for the kernel to refuse it.
    const base64 = await asBase64(file.slice(0, model.get("_most_file_bytes") + 1));
    chooser.value = ""; // so that the same file can be chosen again
    box.edit({ file: file.name, base64 });
  });
  return make(
    "span",
    {},
    button("Load", () => chooser.click(), { title: "Open a range file" }),
    chooser,
  );
}

export function saveButton(model, box) {
  let asked = null; // the edit's number, since every view of the editor hears the reply
  model.on("msg:custom", ({ number, file }) => {
    if (number !== asked) return;
    const href = URL.createObjectURL(new Blob([file], { type: "text/plain" }));
    make("a", { href, download: `${model.get("description") || "range"}.txt` }).click();
    URL.revokeObjectURL(href);
  });
  function save() {
    asked = box.edit({ save: true });
  }
  return button("Save", save, { title: "Download this range as a file" });
}
