// Making elements, and following a model. Text always goes in as text, never as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function makeSvg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function div(className, ...children) {
  return make("div", { class: className }, ...children);
}

export function button(label, onclick, attributes = {}) {
  return make("button", { type: "button", onclick, ...attributes }, label);
}

/** Give an element new children. The button in the place of the one that had the focus gets it. */
export function replaceKeepingFocus(element, children) {
  const focused = [...element.querySelectorAll("button")].indexOf(document.activeElement);
  element.replaceChildren(...children);
  element.querySelectorAll("button")[focused]?.focus();
}

/** True even while the user is in another window. */
export function hasFocus(element) {
  return element.getRootNode().activeElement === element;
}

/** Draw now, and again whenever one of these traits changes. */
export function watch(model, names, draw) {
  for (const name of names) model.on(`change:${name}`, draw);
  draw();
}

export function commit(model, name, value) {
  model.set(name, value);
  model.save_changes();
}
