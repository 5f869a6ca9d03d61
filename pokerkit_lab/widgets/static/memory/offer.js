// Stores a widget's state as it changes, and offers earlier ones back. See `remembered.py`.

import { button, div, make } from "../dom.js";
import { newKey, store, storedSetUps } from "./store.js";

const LONGEST_LABEL = 70; // characters

function isSame(first, second) {
  return JSON.stringify(first) === JSON.stringify(second);
}

function when(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], { timeStyle: "short", dateStyle: isToday ? undefined : "medium" });
}

/** A set-up in a menu: when it was made, and how it differs from what is on screen. */
function setUpLabel({ time, values }, current) {
  const changed = Object.entries(values).filter(([name, value]) => !isSame(value, current[name]));
  const text = changed
    .map(([, value]) => JSON.stringify(value).replace(/["[\]{}]/g, ""))
    .join("; ");
  return `${when(time)}: ${text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text}`;
}

/** The different set-ups that are not on screen: first this cell's, and then any other's. */
function worthOffering(model, ownKey, current) {
  const stored = storedSetUps(model.get("_kind")).filter(({ key }) => key !== ownKey);
  const isOurs = ({ origin }) => origin === model.get("_origin");
  const offers = [];
  for (const setUp of [...stored.filter(isOurs), ...stored.filter((each) => !isOurs(each))]) {
    const seen = [current, ...offers.map(({ values }) => values)];
    if (!seen.some((values) => isSame(values, setUp.values))) offers.push(setUp);
  }
  return offers;
}

/** A button and a menu, which are hidden while there is nothing to offer. */
export function memoryOffer(model, restore) {
  const root = div("lab-memory");
  if (!model.get("_kind")) return root;
  let ownKey = newKey(model.get("_kind"));
  let isRestored = false;
  const state = () => JSON.parse(model.get("_state"));

  function choose({ values }) {
    ownKey = newKey(model.get("_kind")); // so that what was on screen is kept too
    isRestored = true;
    restore(values);
  }

  function draw() {
    const offers = worthOffering(model, ownKey, state());
    root.replaceChildren();
    if (!offers.length) return;
    const labels = offers.map((setUp) => setUpLabel(setUp, state()));
    if (!isRestored) {
      const label = `Restore the set-up of ${when(offers[0].time)}`;
      root.append(button(label, () => choose(offers[0]), { title: labels[0] }));
    }
    if (isRestored || offers.length > 1) {
      const options = ["Earlier…", ...labels].map((label) => make("option", {}, label));
      const menu = make("select", { "aria-label": "Earlier set-ups" }, ...options);
      menu.addEventListener("change", () => choose(offers[menu.selectedIndex - 1]));
      root.append(menu);
    }
  }

  /** Storage may be switched off, or full. */
  function attempt(action) {
    try {
      action();
    } catch {
      root.replaceChildren(div("lab-warning", "This browser is not keeping your set-up."));
    }
  }

  model.on("change:_state", () =>
    attempt(() => {
      store(model.get("_kind"), ownKey, model.get("_origin"), state());
      draw();
    }),
  );
  attempt(draw);
  return root;
}
