// A box to type in. The kernel reads its text, and may give it other text while nobody is typing.

import { div, hasFocus, make, watch } from "../dom.js";
import { pendingEdits, sendEdit } from "./edits.js";

const MOST_LINES = 6; // that show at once
const PAUSE_MS = 700;
const MOST_BYTES = 10 * 2 ** 20 - 2 ** 16; // of a message to Jupyter's server, less our own part

function fitsAMessage(text) {
  return new Blob([JSON.stringify(text)]).size <= MOST_BYTES;
}

export class Box {
  pause = null; // a timer, from each key until the typing stops
  typing = null; // from the first key until Enter; its `isBegun` once the kernel has heard of it
  isTypedIn = false; // from the first key until the box is left; its text then stays as it is

  /** With no `lines`, it holds just one. If `isLive`, the kernel hears each key. */
  constructor(model, { lines = 0, isLive = false, placeholder = "" } = {}) {
    Object.assign(this, { model, lines, isLive });
    // An input would join pasted lines.
    this.input = lines ? make("textarea", { rows: lines, wrap: "off" }) : make("input");
    Object.assign(this.input, { spellcheck: false, autocomplete: "off", placeholder });
    this.reading = make("output");
    this.element = div("lab-box", this.input, this.reading);

    const on = (name, handler) => this.input.addEventListener(name, handler);
    on("beforeinput", (event) => this.#refuseIfTooLong(event));
    on("input", (event) => this.#type(event));
    on("keydown", (event) => this.#key(event));
    on("blur", () => this.#leave());
    watch(model, ["_text", "_reading", "_applied", "error", "description"], () => this.#draw());
  }

  /** Make an edit that is not typing, and show the text that comes of it. */
  edit(edit, continues = false) {
    if (this.typing) this.#send(edit.undo || edit.redo ? "pause" : "enter");
    this.typing = null;
    this.isTypedIn = false;
    return sendEdit(this.model, edit, continues);
  }

  #send(stage) {
    if (stage !== "key") this.#stopWaiting();
    sendEdit(this.model, { text: this.input.value, stage }, this.typing?.isBegun);
    this.typing = stage === "enter" ? null : { isBegun: true };
  }

  #stopWaiting() {
    clearTimeout(this.pause);
    this.pause = null;
  }

  #refuseIfTooLong(event) {
    const { value, selectionStart, selectionEnd } = this.input;
    const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
    if (!event.data || fitsAMessage(kept + event.data)) return;
    event.preventDefault();
    this.edit({ too_long: true });
  }

  #type(event) {
    this.typing ??= { isBegun: false };
    this.isTypedIn = true;
    this.#stopWaiting();
    this.reading.textContent = "";
    this.#fitLines(this.lines);
    if (event.inputType === "insertFromPaste") {
      this.#send("pause");
      return;
    }
    this.pause = setTimeout(() => this.#send("pause"), PAUSE_MS);
    if (this.isLive) this.#send("key");
  }

  #key(event) {
    if (event.key === "Escape" && this.typing) this.#cancel();
    const beginsALine = this.lines > 1 || (this.lines === 1 && event.shiftKey);
    if (event.key !== "Enter" || beginsALine || event.isComposing) return;
    event.preventDefault();
    if (this.typing || this.model.get("_prompt")) this.#send("enter");
  }

  #cancel() {
    const { isBegun } = this.typing;
    this.#stopWaiting();
    this.typing = null;
    this.edit({ cancel: true }, isBegun);
  }

  /** Turning to another window, to look a range up, does not end the typing. */
  #leave() {
    if (hasFocus(this.input)) return;
    if (this.typing) this.#send("enter");
    this.isTypedIn = false;
    this.#draw();
  }

  #fitLines(fewest) {
    if (this.lines !== 1) return;
    this.input.rows = Math.max(Math.min(this.input.value.split("\n").length, MOST_LINES), fewest);
  }

  #write(text) {
    const { input } = this;
    const isSelected = input.selectionEnd - input.selectionStart === input.value.length;
    input.value = text;
    if (isSelected && hasFocus(input)) input.select(); // for the keys that were to replace it
    this.#fitLines(input.rows); // a box that shrank would move the grid that is being painted
  }

  #draw() {
    const { model, input } = this;
    input.setAttribute("aria-label", model.get("description"));
    input.setAttribute("aria-invalid", Boolean(model.get("error")));
    input.title = model.get("error");
    if (this.pause !== null || pendingEdits(model).length) return;
    if (input.value !== model.get("_text") && !this.isTypedIn) this.#write(model.get("_text"));
    this.reading.textContent = model.get("_reading") && `= ${model.get("_reading")}`;
    this.reading.title = model.get("_reading");
  }
}
